core_sources += files(
  'evidence.cpp', 'match.cpp', 'signature.cpp',
)
