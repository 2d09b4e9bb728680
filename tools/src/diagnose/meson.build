core_sources += files(
  'blame_main.cpp', 'calls.cpp',
  'causes.cpp', 'diagnose.cpp', 'endings.cpp', 'functions.cpp', 'game_faults.cpp', 'games.cpp',
  'ledger.cpp', 'main_calls.cpp', 'shared_helpers.cpp',
  'style.cpp', 'suspects.cpp', 'symptom.cpp', 'unlinked.cpp',
)
