core_sources += files(
  'example.cpp', 'in_child.cpp', 'judge.cpp',
)
