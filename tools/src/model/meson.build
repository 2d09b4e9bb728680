core_sources += files(
  'check_id.cpp', 'conversion.cpp',
)
