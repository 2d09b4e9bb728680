core_sources += files(
  'blame_arguments.cpp', 'blame_main.cpp', 'blame_order.cpp', 'calls.cpp',
  'causes.cpp', 'diagnose.cpp', 'endings.cpp', 'functions.cpp', 'game_faults.cpp', 'games.cpp',
  'ledger.cpp', 'main_calls.cpp', 'main_code.cpp', 'shared_helpers.cpp',
  'style.cpp', 'symptom.cpp', 'traced_game.cpp', 'unlinked.cpp',
)
