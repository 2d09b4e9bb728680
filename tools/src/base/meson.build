core_sources += files(
  'files.cpp', 'kit.cpp', 'pattern.cpp', 'process.cpp', 'sandbox.cpp', 'source.cpp',
)
text_sources = files('instances.cpp', 'text.cpp', 'unicode.cpp')
