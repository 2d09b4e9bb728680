core_sources += files(
  'blank_lines.cpp', 'calls.cpp', 'commentary.cpp', 'comments.cpp', 'const_parameters.cpp',
  'constructs.cpp', 'flow.cpp', 'frees_array.cpp', 'function_commentary.cpp', 'function_comments.cpp', 'header.cpp',
  'indentation.cpp', 'main_variables.cpp', 'named_constant.cpp', 'names.cpp', 'no_globals.cpp',
  'parameter_comments.cpp', 'prototypes.cpp', 'rules.cpp', 'setw.cpp', 'template_kept.cpp',
  'variable_comments.cpp', 'variables.cpp',
)
