core_sources += files(
  'calls.cpp', 'columns.cpp', 'commentary.cpp', 'comments.cpp', 'declarations.cpp', 'flow.cpp',
  'layout.cpp', 'rules.cpp', 'structure.cpp', 'variable_comments.cpp',
)
