core_sources += files(
  'assignment.cpp', 'manifest.cpp', 'yaml_entry.cpp',
)
