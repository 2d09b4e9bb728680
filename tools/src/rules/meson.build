core_sources += files(
  'commentary.cpp', 'comments.cpp', 'declarations.cpp', 'layout.cpp', 'rules.cpp', 'structure.cpp',
)
