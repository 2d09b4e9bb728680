core_sources += files(
  'outline.cpp',
)
