core_sources += files(
  'check.cpp', 'grade.cpp', 'instructor.cpp', 'student.cpp', 'transcript.cpp',
)
