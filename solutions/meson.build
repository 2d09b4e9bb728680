portable = meson.project_source_root() / 'tools/src/program/portable.h'
foreach assignment : assignments
  name = assignment['name']
  source = '..' / assignment['course'] / 'solutions' / name / name + '.cpp'
  if not fs.exists(source)
    continue
  endif
  targets_of += {assignment['built']: [
    executable(assignment['built'] + '_solution', source, cpp_args: ['-include', portable],
      override_options: ['cpp_std=c++17']),
    custom_target(output: assignment['built'] + '_stand_ins.so',
      command: [coursekit, 'build-stand-ins', name, '@OUTPUT@'], env: assignment['env'],
      depends: [parser, runtime], build_by_default: true,
      depend_files: [source, portable, '..' / assignment['course'] / 'tests' / name / 'manifest.yaml']),
  ]}
endforeach
