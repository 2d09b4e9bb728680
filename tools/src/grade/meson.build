core_sources += files(
  'adjust.cpp', 'class_page.cpp', 'csv.cpp', 'feedback_page.cpp', 'folder.cpp', 'grade.cpp',
  'row.cpp', 'tables.cpp',
)
