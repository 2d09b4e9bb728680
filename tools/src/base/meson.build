core_sources += files(
  'archive.cpp', 'files.cpp', 'kit.cpp', 'pattern.cpp', 'process.cpp', 'sandbox.cpp', 'source.cpp',
  'text.cpp', 'unicode.cpp',
)
