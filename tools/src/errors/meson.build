core_sources += files(
  'compile_errors.cpp', 'declarations.cpp', 'library.cpp', 'read_brackets.cpp', 'read_calls.cpp',
  'read_control.cpp', 'read_declarations.cpp', 'read_names.cpp', 'read_operators.cpp',
  'read_separators.cpp', 'read_streams.cpp', 'read_text.cpp', 'read_types.cpp', 'scene.cpp',
  'shadows.cpp', 'uses.cpp', 'warnings.cpp', 'words.cpp',
)
