staff_sources += files(
  'blackboard.cpp', 'brightspace.cpp', 'canvas.cpp', 'copied_row.cpp', 'csv.cpp', 'export.cpp', 'import.cpp',
  'mark.cpp', 'moodle.cpp', 'roster.cpp', 'sheet.cpp',
)
