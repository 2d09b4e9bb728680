core_sources += files(
  'error_wordings.cpp', 'explain.cpp', 'json.cpp', 'junit.cpp', 'matches.cpp', 'page.cpp',
  'report.cpp', 'rule_wordings.cpp', 'sentences.cpp', 'text.cpp', 'values.cpp', 'wordings.cpp',
)
