staff_sources += files(
  'directory.cpp', 'folder.cpp', 'latest.cpp', 'marks.cpp', 'merge.cpp', 'people.cpp', 'record.cpp',
  'released_folder.cpp', 'seating.cpp',
)
