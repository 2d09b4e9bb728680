staff_sources += files(
  'directory.cpp', 'folder.cpp', 'latest.cpp', 'marks.cpp', 'merge.cpp', 'patches.cpp', 'people.cpp',
  'released_folder.cpp', 'released_marks.cpp', 'repair.cpp', 'roster_match.cpp', 'sheet_versions.cpp', 'tally.cpp',
)
staff_format_sources += files('record.cpp')
