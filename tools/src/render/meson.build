core_sources += files(
  'brief.cpp', 'code.cpp', 'columns.cpp', 'details.cpp', 'explain.cpp',
  'handout_page.cpp', 'json.cpp', 'junit.cpp', 'markdown.cpp', 'matches.cpp', 'page.cpp', 'report.cpp',
  'sentences.cpp', 'text.cpp', 'values.cpp',
)
