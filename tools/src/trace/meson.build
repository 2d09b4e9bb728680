core_sources += files(
  'call_text.cpp', 'debugger.cpp', 'reading.cpp', 'rerun.cpp', 'table.cpp', 'trace.cpp',
  'variables.cpp',
)
format_sources += files('data.cpp')
