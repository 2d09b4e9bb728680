core_sources += files(
  'assignment.cpp', 'declaration.cpp', 'edition.cpp', 'expression.cpp', 'generated.cpp', 'hidden_cases.cpp', 'inputs.cpp',
  'lessons.cpp', 'manifest.cpp', 'read_entries.cpp', 'read_inputs.cpp', 'read_manifest.cpp', 'yaml_entry.cpp',
)
