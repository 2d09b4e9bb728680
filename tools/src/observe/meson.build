core_sources += files(
  'cases.cpp', 'changed_constant.cpp', 'observe.cpp', 'run.cpp', 'trial.cpp',
)
