core_sources += files(
  'adapter.cpp', 'build.cpp', 'headers.cpp', 'instrument.cpp', 'program.cpp', 'server.cpp',
  'toolchain.cpp',
)
