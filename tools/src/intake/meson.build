core_sources += files(
  'candidates.cpp', 'choose.cpp', 'download.cpp', 'entries.cpp', 'folders.cpp', 'labelled.cpp',
  'names.cpp', 'shape.cpp',
)
