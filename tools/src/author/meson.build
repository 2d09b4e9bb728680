core_sources += files(
  'changes.cpp', 'handout.cpp', 'mistakes.cpp', 'package.cpp', 'record.cpp', 'verify.cpp',
)
