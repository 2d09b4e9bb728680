core_sources += files(
  'compare.cpp', 'difference.cpp', 'messages.cpp', 'screen.cpp', 'terminal.cpp',
)
