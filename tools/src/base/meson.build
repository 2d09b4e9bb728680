core_sources += files(
  'files.cpp', 'joined.cpp', 'kit.cpp', 'pattern.cpp', 'process.cpp', 'sandbox.cpp', 'source.cpp',
  'source_files.cpp',
)
text_sources = files('instances.cpp', 'text.cpp', 'unicode.cpp')
