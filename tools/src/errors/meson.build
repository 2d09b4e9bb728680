core_sources += files(
  'compile_errors.cpp', 'declarations.cpp', 'error_context.cpp', 'guess_brackets.cpp',
  'guess_calls.cpp', 'guess_control.cpp', 'guess_declarations.cpp', 'guess_files.cpp', 'guess_methods.cpp',
  'guess_names.cpp', 'guess_operators.cpp', 'guess_separators.cpp', 'guess_streams.cpp', 'guess_text.cpp',
  'guess_types.cpp', 'library.cpp', 'shadows.cpp', 'token_list.cpp', 'uses.cpp', 'warnings.cpp',
)
