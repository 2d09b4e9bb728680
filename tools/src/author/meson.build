staff_sources += files(
  'agreement.cpp', 'changes.cpp', 'contents.cpp', 'handout.cpp', 'mistakes.cpp',
  'new_assignment.cpp', 'package.cpp', 'reach.cpp', 'record.cpp', 'verify.cpp',
)
