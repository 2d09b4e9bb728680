core_sources += files(
  'call_text.cpp', 'data.cpp', 'debugger.cpp', 'reading.cpp', 'rerun.cpp', 'table.cpp', 'trace.cpp',
  'variables.cpp',
)
