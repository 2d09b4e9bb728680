staff_sources += files(
  'csv.cpp', 'import.cpp', 'roster.cpp', 'sheet.cpp',
)
