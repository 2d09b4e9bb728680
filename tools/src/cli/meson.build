cli_sources = files(
  'check.cpp', 'grade.cpp', 'hint.cpp', 'instructor.cpp', 'main.cpp', 'student.cpp', 'trace.cpp',
  'transcript.cpp', 'work.cpp',
)
