core_sources += files(
  'adapter.cpp', 'build.cpp', 'elements.cpp', 'headers.cpp', 'instrument.cpp', 'plain_build.cpp', 'probes.cpp', 'program.cpp',
  'server.cpp', 'server_pool.cpp', 'stand_in_library.cpp', 'toolchain.cpp', 'undefined.cpp',
)
