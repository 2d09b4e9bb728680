core_sources += files(
  'assignment.cpp', 'lessons.cpp', 'manifest.cpp', 'yaml_entry.cpp',
)
