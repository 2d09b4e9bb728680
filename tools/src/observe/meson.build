core_sources += files(
  'cases.cpp', 'changed_constant.cpp', 'function_runs.cpp', 'game_runs.cpp', 'observe.cpp',
  'run.cpp', 'stand_ins.cpp', 'trial.cpp',
)
