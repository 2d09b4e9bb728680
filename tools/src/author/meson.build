staff_sources += files(
  'agreement.cpp', 'built_tools.cpp', 'changes.cpp', 'choose_arguments.cpp', 'contents.cpp', 'explore.cpp',
  'generate.cpp', 'handout.cpp', 'mistakes.cpp',
  'new_assignment.cpp', 'package.cpp', 'reach.cpp', 'record.cpp', 'verify.cpp',
)
