cli_sources = files(
  'check.cpp', 'hint.cpp', 'main.cpp', 'stand_ins.cpp', 'student.cpp', 'trace.cpp', 'transcript.cpp', 'work.cpp',
)
cli_sources += student_only ? files('student_only.cpp') : files('grade.cpp', 'instructor.cpp')
