# The first verdict does not wait for any of this.
later = {'build_by_default': false, 'override_options': ['unity=off']}

harness = declare_dependency(
  link_with: static_library('harness', 'harness.cpp',
    include_directories: '..', dependencies: core_dependency, kwargs: later),
  include_directories: '..',
  dependencies: core_dependency)

foreach assignment : assignments
  if assignment['built'].startswith('course-')
    continue
  endif
  test('verify-' + assignment['built'], coursekit, args: ['verify', assignment['name']],
    env: assignment['env'], suite: assignment['own'] ? 'kit' : 'slow', timeout: 3000, depends: kit_targets + targets_of[assignment['built']])
endforeach

if not get_option('kit_tests')
  subdir_done()
endif

measure = executable('coursekit-benchmark', 'benchmark.cpp', dependencies: harness, kwargs: later)
foreach what : ['check', 'steps', 'grade', 'grade-1000', 'first-build']
  benchmark(what, measure, args: what, depends: course_targets, timeout: 0)
endforeach

api_cases = shared_module('api-cases', 'fixtures/api_cases.cpp', kwargs: case_module + later)

kit_tests = executable('kit-tests',
  'browser.cpp', 'browser_chromium.cpp', 'browser_firefox.cpp', 'browser_test.cpp',
  'blame_test.cpp', 'cases_test.cpp', 'diagnosis_test.cpp', 'errors_test.cpp',
  'examples_test.cpp', 'generated_class_test.cpp', 'googletest_test.cpp', 'grade_test.cpp', 'help_test.cpp',
  'hidden_test.cpp', 'machine_test.cpp', 'types_test.cpp', 'verify_test.cpp',
  'instructor_test.cpp', 'intake_test.cpp', 'matching_test.cpp', 'pages_test.cpp', 'plain_words_test.cpp',
  'property_test.cpp', 'regrade_test.cpp', 'released_test.cpp', 'rules_test.cpp', 'sandbox_test.cpp',
  'sheet_test.cpp', 'sketch.cpp', 'solutions_test.cpp', 'student_test.cpp', 'systems_test.cpp',
  'text_test.cpp', 'trace_test.cpp', 'transcript_test.cpp', 'verdicts_test.cpp', 'warnings_test.cpp',
  'latest_file_test.cpp', 'marking_test.cpp', 'merging_test.cpp', 'roster_test.cpp', 'several_tas_test.cpp',
  'wording_test.cpp',
  link_depends: api_cases,
  dependencies: [harness, dependency('gmock', main: true, include_type: 'system'),
                 cpp.find_library('rapidcheck')],
  kwargs: later)

# The quick ones compile no program. The slow ones grade a class of 300, try every mutant, and build
# fresh copies of the kit.
filters = {
  'quick': ['Adjustments', 'CaseApi', 'Diagnosing', 'Differences', 'GeneratedClasses', 'Intake',
            'Manifests', 'Matching', 'Merging', 'Properties', 'Rosters', 'Text'],
  'kit': ['Blame', 'Browsers', 'CompileErrors', 'Warnings', 'Wording',
          'Executables', 'Grade', 'Help', 'Hints', 'Pages', 'PlainWords', 'Regrade', 'Released', 'Rules', 'Sandbox',
          'Solutions', 'Starters', 'Student', 'Systems', 'Tracing', 'Transcript', 'Verdicts',
          'Hidden', 'LatestFile', 'Machine', 'Marking', 'SeveralTas', 'Types', 'Verify'],
  'slow': ['ExamplesOfDiscs', 'MoreExamplesOfDiscs', 'ExamplesOfTheLab', 'WholeClass', 'OwnCourse', 'HandOut',
           'LargeFiles'],
}
listed = []
foreach suite, members : filters
  foreach name : members
    listed += name + '.*'
    test(name, kit_tests, args: '--gtest_filter=' + name + '.*', timeout: 3000,
      suite: suite == 'quick' ? ['quick', 'kit'] : suite,
      env: {'RC_PARAMS': 'seed=23 max_success=1000'}, depends: course_targets + starters)
  endforeach
endforeach
# So that a suite that nobody listed above still runs.
test('unlisted', kit_tests, args: '--gtest_filter=-' + ':'.join(listed), suite: 'kit', timeout: 3000)
