core_sources += files(
  'call_edits.cpp', 'declaration_edits.cpp', 'edits.cpp', 'expression_edits.cpp', 'find.cpp', 'given_code.cpp', 'laboratory.cpp', 'mends.cpp', 'missing_steps.cpp', 'retell.cpp', 'retest.cpp', 'schemata.cpp', 'search.cpp',
  'slips.cpp', 'statement_edits.cpp', 'warning_edits.cpp',
)
