core_sources += files(
  'outline.cpp', 'syntax.cpp', 'unset.cpp',
)
