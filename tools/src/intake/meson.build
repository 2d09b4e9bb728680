core_sources += files(
  'choose.cpp', 'download.cpp', 'entries.cpp', 'names.cpp',
)
