core_sources += files(
  'adapter.cpp', 'build.cpp', 'elements.cpp', 'headers.cpp', 'instrument.cpp', 'probes.cpp', 'program.cpp',
  'server.cpp', 'stand_in_library.cpp', 'toolchain.cpp', 'undefined.cpp',
)
