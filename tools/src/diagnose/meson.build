core_sources += files(
  'blame_main.cpp', 'calls.cpp', 'causes.cpp', 'diagnose.cpp', 'endings.cpp', 'failed_read.cpp', 'fingerprints.cpp',
  'functions.cpp', 'game_faults.cpp', 'games.cpp', 'ledger.cpp', 'locate.cpp', 'main_calls.cpp', 'shared_helpers.cpp',
  'shown_difference.cpp', 'style.cpp', 'suspects.cpp', 'symptom.cpp', 'trial_call.cpp', 'unlinked.cpp', 'unset_variable.cpp',
)
