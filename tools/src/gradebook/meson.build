staff_sources += files(
  'copied_row.cpp', 'mark.cpp',
  'csv.cpp', 'import.cpp', 'roster.cpp', 'sheet.cpp',
)
