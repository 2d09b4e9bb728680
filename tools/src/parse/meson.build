core_sources += files(
  'given.cpp', 'outline.cpp', 'syntax.cpp', 'unset.cpp',
)
