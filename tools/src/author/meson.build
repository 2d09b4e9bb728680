core_sources += files(
  'changes.cpp', 'handout.cpp', 'mistakes.cpp', 'package.cpp', 'record.cpp', 'stand_ins.cpp',
  'verify.cpp',
)
