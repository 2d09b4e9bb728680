staff_sources += files(
  'changes.cpp', 'flags.cpp', 'grade.cpp',
  'likeness.cpp', 'mistakes.cpp', 'remarks.cpp', 'returns.cpp', 'row.cpp', 'summary.cpp',
  'tables.cpp', 'update.cpp',
)
staff_format_sources += files('class_page.cpp', 'feedback_page.cpp', 'marking_page.cpp')
