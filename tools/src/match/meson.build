core_sources += files(
  'evidence.cpp', 'match.cpp', 'methods.cpp', 'prototypes.cpp', 'signature.cpp',
)
