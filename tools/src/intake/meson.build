staff_sources += files(
  'archive.cpp', 'candidates.cpp', 'choose.cpp', 'download.cpp', 'entries.cpp', 'folders.cpp', 'labelled.cpp',
  'names.cpp', 'shape.cpp',
)
