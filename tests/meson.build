gmock = dependency('gmock', include_type: 'system')
support = static_library('support', 'support/student.cpp', '../tools/src/model/conversion.cpp',
  include_directories: sources, dependencies: [gmock, fmt], override_options: optimized, pic: true)

case_module = {
  'name_prefix': '',
  'include_directories': [sources, include_directories('.')],
  'link_whole': support,
  'link_args': '-Wl,-Bsymbolic',  # its GoogleTest is its own, even inside a GoogleTest executable
  'dependencies': [gmock, fmt],
}

# One object serves every assignment, since the executable goes by its own name.
test_main = static_library('assignment-test', 'support/assignment_test.cpp', dependencies: [core_headers, gmock])

# What the assignments of each course need built, by its prefix.
course_targets = {}
foreach assignment : assignments
  built = assignment['built']
  targets = targets_of.get(built, [])
  cases = '..' / assignment['course'] / 'tests' / assignment['name'] / 'cases.cpp'
  if fs.exists(cases)
    targets += shared_module(built + '-cases', cases, kwargs: case_module)
  endif
  if assignment['hides']
    targets += shared_module(built + '-hidden-cases', cases, cpp_args: '-DCOURSEKIT_HIDDEN', kwargs: case_module)
  endif
  # The GoogleTest executable is for TAs, so a student does not wait for it.
  if (assignment['own'] and not student_only) or built.startswith('course-')
    program = executable(built + '_test', link_whole: test_main, dependencies: [core_dependency, gmock],
      link_depends: [parser, confine, runtime] + targets)
    targets += have_solutions ? program : []
    if have_solutions and assignment['own']
      test(built + '_test', program, suite: built, timeout: 300)
    endif
  endif
  targets_of += {built: targets}
  course_targets += {assignment['prefix']: course_targets.get(assignment['prefix'], []) + targets}
endforeach

submission = get_option('submission')
submitted = get_option('assignment')
foreach name : names
  if submitted == '' and fs.name(submission).to_lower().contains(name)
    submitted = name
  endif
endforeach
if submission != '' and submitted not in names
  error('The name of the submission does not tell its assignment. Add -Dassignment=' +
        ' or -Dassignment='.join(names))
endif

# Each test is a run of `coursekit check`, so its verdict is the one that a student sees.
top = meson.project_source_root()
foreach assignment : assignments
  if not assignment['own']
    continue
  endif
  name = assignment['name']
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
    foreach id : assignment['ids']
      test(name + '.' + id, coursekit,
        args: ['check', file, '--assignment', name, '--only', id],
        depends: kit_targets + targets_of[name], suite: suite, timeout: 300)
    endforeach
  endforeach
endforeach

# The students' package has no tests of the kit.
if fs.exists('kit/meson.build') and not student_only
  subdir('kit')
endif

add_test_setup('default', exclude_suites: ['student', 'programs', 'slow'], is_default: true)
