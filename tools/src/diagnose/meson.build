core_sources += files(
  'calls.cpp', 'causes.cpp', 'diagnose.cpp', 'endings.cpp', 'functions.cpp', 'games.cpp',
  'ledger.cpp', 'shared_helpers.cpp', 'style.cpp', 'symptom.cpp',
)
