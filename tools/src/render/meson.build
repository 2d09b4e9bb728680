core_sources += files(
  'brief.cpp', 'code.cpp', 'columns.cpp', 'details.cpp', 'explain.cpp',
  'junit.cpp', 'markdown.cpp', 'matches.cpp', 'odd_output.cpp', 'report.cpp',
  'sentences.cpp', 'text.cpp', 'values.cpp',
)
format_sources += files('handout_page.cpp', 'json.cpp', 'page.cpp')
