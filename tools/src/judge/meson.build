core_sources += files(
  'in_child.cpp', 'judge.cpp',
)
