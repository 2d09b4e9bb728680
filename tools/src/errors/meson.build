core_sources += files(
  'compile_errors.cpp', 'warnings.cpp',
)
