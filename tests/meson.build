gmock = dependency('gmock', include_type: 'system')
support = static_library('support', 'support/student.cpp',
  include_directories: sources, dependencies: [gmock, fmt], pic: true)

case_module = {
  'name_prefix': '',
  'include_directories': [sources, include_directories('.')],
  'link_whole': support,
  'link_args': '-Wl,-Bsymbolic',  # its GoogleTest is its own, even inside a GoogleTest executable
  'dependencies': [gmock, fmt],
}

foreach name : assignments
  if fs.exists(name / 'cases.cpp')
    kit_targets += shared_module(name + '-cases', name / 'cases.cpp', kwargs: case_module,
      install: true, install_dir: kit_install_dir / 'tests')
  endif
  install_data(name / 'manifest.yaml', install_dir: kit_install_dir / 'tests' / name)
  foreach folder : ['calls', 'transcripts', 'earlier-starters']
    if fs.is_dir(name / folder)
      install_subdir(name / folder, install_dir: kit_install_dir / 'tests' / name)
    endif
  endforeach
endforeach

# One object serves every assignment, since the executable goes by its own name.
test_main = static_library('assignment-test', 'support/assignment_test.cpp', dependencies: [core_dependency, gmock])
test_programs = []
foreach name : assignments
  program = executable(name + '_test', link_whole: test_main, dependencies: [core_dependency, gmock],
    link_depends: kit_targets + solutions, install: true, install_dir: 'bin')
  test_programs += program
  if have_solutions
    test(name + '_test', program, suite: name, timeout: 300)
  endif
endforeach

submission = get_option('submission')
submitted = get_option('assignment')
foreach name : assignments
  if submitted == '' and fs.name(submission).to_lower().contains(name)
    submitted = name
  endif
endforeach
if submission != '' and submitted not in assignments
  error('The name of the submission does not tell its assignment. Add -Dassignment=' +
        ' or -Dassignment='.join(assignments))
endif

# Each test is a run of `coursekit check`, so its verdict is the one that a student sees.
top = meson.project_source_root()
foreach name : assignments
  files_by_suite = {}
  if have_solutions
    files_by_suite += {name: top / 'solutions' / name / name + '.cpp'}
  endif
  if submission == ''
    files_by_suite += {'student': top / 'starter' / name / name + '.cpp'}
  elif submitted == name
    files_by_suite += {'student': top / submission}
  endif
  foreach suite, file : files_by_suite
    foreach id : ids_of[name]
      test(name + '.' + id, coursekit,
        args: ['check', file, '--assignment', name, '--only', id],
        depends: kit_targets + solutions, suite: suite, timeout: 300)
    endforeach
  endforeach
endforeach

# The students' package has no tests of the kit.
if fs.exists('kit/meson.build')
  subdir('kit')
endif

add_test_setup('default', exclude_suites: ['student', 'slow'], is_default: true)
