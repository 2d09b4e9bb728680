# The first verdict does not wait for any of this.
later = {'build_by_default': false}

# Plain `meson test` verifies the course's own assignments. `tools/test` leaves that to the suite
# `slow`, and verifies only the smallest example.
foreach assignment : assignments
  in_suites = get_option('kit_tests') ? ['slow'] : ['kit']
  if assignment['prefix'] in ['examples-', 'types-']
    in_suites = assignment['name'] == 'smallest' ? ['kit', 'sanitized'] : ['slow']
  elif not assignment['own']
    continue
  endif
  test('verify-' + assignment['built'], coursekit, args: ['verify', assignment['name']],
    env: assignment['env'], suite: in_suites, timeout: 3000, priority: 1,
    depends: kit_targets + targets_of[assignment['built']])
endforeach

if not get_option('kit_tests')
  subdir_done()
endif

harness = declare_dependency(
  link_with: static_library('harness', 'harness.cpp', 'sketch.cpp',
    include_directories: '..', dependencies: core_headers, build_by_default: false),
  include_directories: '..',
  dependencies: core_dependency)

measure = executable('coursekit-benchmark', 'benchmark.cpp', 'benchmark_builds.cpp', dependencies: harness,
  kwargs: later)
foreach what : ['check', 'steps', 'grade', 'grade-1000', 'first-build', 'work']
  benchmark(what, measure, args: what, depends: kit_targets + course_targets['course-'], timeout: 0)
endforeach

api_cases = shared_module('api-cases', 'fixtures/api_cases.cpp', kwargs: case_module + later)

# Two programs, so that `tools/test` builds only the first. Each file is NAME_test.cpp.
files_of = {
  'usual': ['cases', 'catalog', 'commands', 'diagnosis', 'differences', 'errors', 'folders', 'generated_class', 'inputs',
            'intake', 'manifest', 'matching', 'merging', 'property', 'roster', 'sheet', 'text', 'warnings'],
  'programs': ['blame', 'browser', 'causes', 'claims', 'classes', 'comment_rules', 'early_labs', 'examples', 'fair_games', 'faults',
               'generated', 'googletest', 'grade', 'half_written', 'help', 'hidden', 'instructor', 'latest_file', 'machine', 'marking', 'pages', 'plain_words', 'regrade', 'released', 'rules',
               'sandbox', 'several_files', 'several_tas', 'sketch', 'solutions', 'student', 'systems', 'terminal', 'trace', 'transcript',
               'types', 'verdicts', 'verify', 'wording'],
}
helpers_of = {'usual': ['compilers.cpp'], 'programs': ['browser.cpp', 'browser_chromium.cpp', 'browser_firefox.cpp']}
needs_of = {
  'usual': [kit_targets, course_targets['course-'], api_cases],
  'programs': [kit_targets, course_targets['course-'], course_targets['types-'], course_targets['faults-'],
               course_targets['examples-'], starters],
}
# These grade a class of 300, try hundreds of mutants, and build fresh copies of the kit.
slow = ['Examples', 'WholeClass', 'OwnCourse', 'HandOut', 'LargeFiles']
# These start first, so that no core waits for them at the end. HandOut is first of all, since
# OwnCourse then finds its builds in ccache.
longest = slow + ['CompileErrors', 'Merging', 'GeneratedClasses', 'Causes', 'Faults', 'PlainWords', 'Student',
                  'Tracing', 'Verdicts', 'Verify']
# Tests that compile programs take several times as long in a sanitized build, so these stand for them.
sanitized = ['Causes', 'Claims', 'FairGames', 'Grade', 'HalfWritten', 'Tracing', 'Types']
random_cases = get_option('b_sanitize') == 'none' ? '1000' : '200'

foreach group, members : files_of
  test_files = []
  suites = []
  foreach member : members
    test_files += member + '_test.cpp'
    # Each GoogleTest suite is one Meson test. They are read from the file, so none can be left out.
    foreach piece : fs.read(member + '_test.cpp').replace('\nTEST_F(', '\nTEST(').split('\nTEST(')
      suite = piece.split(',')[0]
      suites += piece.startswith('//') or piece.startswith('#') or suite in suites ? [] : suite
    endforeach
  endforeach
  program = executable(group + '-tests', test_files, helpers_of[group],
    cpp_pch: 'pch/precompiled.h',
    override_options: 'unity_size=@0@'.format(2 + get_option('unity_size') / 3),
    dependencies: [harness, dependency('gmock', main: true, include_type: 'system'), cpp.find_library('rapidcheck')],
    kwargs: later)
  foreach suite : suites
    in_suites = group == 'programs' ? ['kit', 'programs'] : ['kit', 'quick']
    in_suites = suite == 'Commands' ? ['kit'] : in_suites
    in_suites += group == 'usual' or suite in sanitized ? 'sanitized' : []
    test(suite, program, args: '--gtest_filter=' + suite + '.*', timeout: 3000,
      suite: suite in slow ? 'slow' : in_suites, priority: suite == 'HandOut' ? 2 : (suite in longest).to_int(),
      env: {'RC_PARAMS': 'seed=23 max_success=' + random_cases}, depends: needs_of[group])
  endforeach
  if group == 'usual'
    alias_target('usual-kit', program, needs_of[group], targets_of['examples-smallest'])
    test('CompileErrorsOfRealCompilers', program, args: '--gtest_filter=CompileErrors.*', timeout: 3000,
      suite: 'slow', env: {'COURSEKIT_COMPILERS': 'real'}, depends: needs_of[group])
  endif
endforeach
