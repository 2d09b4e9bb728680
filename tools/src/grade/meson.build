staff_sources += files(
  'changes.cpp', 'class_page.cpp', 'feedback_page.cpp', 'flags.cpp', 'grade.cpp',
  'likeness.cpp', 'marking_page.cpp', 'mistakes.cpp', 'remarks.cpp', 'returns.cpp', 'row.cpp', 'summary.cpp',
  'tables.cpp', 'update.cpp',
)
