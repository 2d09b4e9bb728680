core_sources += files(
  'outline.cpp', 'unset.cpp',
)
