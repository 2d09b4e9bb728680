core_sources += files(
  'adapter.cpp', 'build.cpp', 'headers.cpp', 'program.cpp', 'server.cpp', 'toolchain.cpp',
)
