core_sources += files(
  'evidence.cpp', 'match.cpp', 'prototypes.cpp', 'signature.cpp',
)
