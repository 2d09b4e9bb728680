portable = meson.project_source_root() / 'tools/src/program/portable.h'
foreach assignment : assignments
  name = assignment['name']
  own = assignment['sources']['solutions']
  if own.length() == 0
    continue
  endif
  solution = executable(assignment['built'] + '_solution', own, cpp_args: ['-include', portable],
    override_options: ['cpp_std=c++17', 'unity=off'])
  # The library is made again whenever the program is, and so after a change to a header too.
  targets_of += {assignment['built']: [
    solution,
    custom_target(output: assignment['built'] + '_stand_ins.so',
      command: [coursekit, 'build-stand-ins', name, '@OUTPUT@'], env: assignment['env'],
      depends: [parser, runtime, solution], build_by_default: true,
      depend_files: [portable, '..' / assignment['course'] / 'tests' / name / 'manifest.yaml']),
  ]}
endforeach
