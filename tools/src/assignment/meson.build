core_sources += files(
  'assignment.cpp', 'declaration.cpp', 'hidden_cases.cpp', 'lessons.cpp', 'manifest.cpp',
  'yaml_entry.cpp',
)
