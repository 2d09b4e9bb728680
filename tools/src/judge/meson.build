core_sources += files(
  'example.cpp', 'hidden.cpp', 'in_child.cpp', 'judge.cpp', 'parts.cpp',
)
