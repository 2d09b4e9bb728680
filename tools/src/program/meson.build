core_sources += files(
  'adapter.cpp', 'build.cpp', 'headers.cpp', 'instrument.cpp', 'probes.cpp', 'program.cpp',
  'server.cpp', 'toolchain.cpp', 'undefined.cpp',
)
