# The first verdict does not wait for any of this.
later = {'build_by_default': false, 'override_options': ['unity=off']}

harness = declare_dependency(
  link_with: static_library('harness', 'harness.cpp',
    include_directories: '..', dependencies: core_dependency, kwargs: later),
  include_directories: '..',
  dependencies: core_dependency)

foreach name : assignments
  test('verify-' + name, coursekit, args: ['verify', name], suite: 'kit', timeout: 3000, depends: kit_targets)
endforeach

measure = executable('coursekit-benchmark', 'benchmark.cpp', dependencies: harness, kwargs: later)
foreach what : ['check', 'grade', 'first-build']
  benchmark(what, measure, args: what, depends: kit_targets + solutions, timeout: 0)
endforeach

if not get_option('kit_tests')
  subdir_done()
endif

kit_tests = executable('kit-tests',
  'googletest_test.cpp', 'grade_test.cpp', 'instructor_test.cpp', 'intake_test.cpp', 'plain_words_test.cpp',
  'property_test.cpp', 'rules_test.cpp', 'sandbox_test.cpp', 'solutions_test.cpp',
  'student_test.cpp', 'text_test.cpp', 'transcript_test.cpp', 'verdicts_test.cpp',
  dependencies: [harness, dependency('gmock', main: true, include_type: 'system'),
                 cpp.find_library('rapidcheck')],
  kwargs: later)

# The slow ones grade a class of 300, and build fresh copies of the kit.
filters = {
  'kit': ['Adjustments', 'Differences', 'Executables', 'Grade', 'Hints', 'Intake', 'Manifests', 'PlainWords',
          'Properties', 'Rules', 'Sandbox', 'Solutions', 'Starters', 'Student', 'Transcript', 'Verdicts'],
  'slow': ['WholeClass', 'OwnCourse', 'HandOut'],
}
listed = []
foreach suite, names : filters
  foreach name : names
    listed += name + '.*'
    test(name, kit_tests, args: '--gtest_filter=' + name + '.*', suite: suite, timeout: 3000,
      env: {'RC_PARAMS': 'seed=23 max_success=1000'}, depends: kit_targets + solutions + starters + test_programs)
  endforeach
endforeach
# So that a suite that nobody listed above still runs.
test('unlisted', kit_tests, args: '--gtest_filter=-' + ':'.join(listed), suite: 'kit', timeout: 3000)
