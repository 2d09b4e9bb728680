core_sources += files(
  'assignment.cpp', 'declaration.cpp', 'edition.cpp', 'expression.cpp', 'generated.cpp', 'hidden_cases.cpp', 'inputs.cpp',
  'read_inputs.cpp', 'lessons.cpp', 'manifest.cpp',
  'yaml_entry.cpp',
)
