core_sources += files(
  'catalog.cpp', 'check_id.cpp', 'conversion.cpp', 'verdict.cpp',
)
