cli_sources = files(
  'check.cpp', 'grade.cpp', 'instructor.cpp', 'main.cpp', 'student.cpp', 'transcript.cpp',
)
