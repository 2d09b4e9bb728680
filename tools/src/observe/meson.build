core_sources += files(
  'batches.cpp', 'cases.cpp', 'changed_constant.cpp', 'function_runs.cpp', 'game_calls.cpp', 'game_runs.cpp', 'generated_calls.cpp',
  'generated_games.cpp', 'object_calls.cpp', 'observe.cpp', 'other_starts.cpp', 'sequence.cpp', 'shrink.cpp', 'unseen_inputs.cpp',
  'run.cpp', 'stand_ins.cpp', 'trial.cpp',
)
