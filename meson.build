project('coursekit', 'cpp',
  version: '1.0.0',
  meson_version: '>=0.61',
  # Compiling files in groups shortens the first build, which is a newcomer's wait.
  default_options: ['cpp_std=c++20', 'warning_level=2', 'buildtype=plain', 'unity=on', 'unity_size=48'])

fs = import('fs')

# `char` is unsigned on arm64, and the tests and the solutions must mean the same there.
add_project_arguments('-fsigned-char', language: 'cpp')

student_only = get_option('student_only')

# An installation keeps the layout of a checkout and its build, in one folder.
kit_install_dir = 'lib/coursekit'

cpp = meson.get_compiler('cpp')
yaml = dependency('yaml-cpp')

# The tools' own tests have courses of their own, laid out as this folder is. What is built for them
# has a prefix, which `built_prefix` in tools/src/base/kit.cpp knows too.
courses = {'': '.'}
if get_option('kit_tests')
  courses += {'examples-': 'tests/examples', 'course-': 'tests/kit/fixtures/course',
              'types-': 'tests/kit/fixtures/types', 'faults-': 'tests/kit/fixtures/faults'}
endif

# One run for all the courses, since it must be compiled first.
folders = []
foreach prefix, course : courses
  folders += '{"@0@",R"-(@1@)-"}'.format(prefix, meson.current_source_dir() / course / 'tests')
endforeach
listing = cpp.run(fs.read('tests/support/list_ids.cpp'), name: 'reading the manifests',
  dependencies: yaml, args: ['-std=c++17', '-DCOURSES=' + ','.join(folders)])
if listing.returncode() != 0
  error('Cannot list the assignments in tests/. ' + listing.stderr())
endif

assignments = []
names = []
foreach line : listing.stdout().strip() == '' ? [] : listing.stdout().strip().split('\n')
  fields = line.split(':')
  prefix = fields[0]
  name = fields[1]
  course = courses[prefix]
  names += prefix == '' ? name : []
  # Reading a file makes Meson configure again when it changes.
  fs.read(course / 'tests' / name / 'manifest.yaml', encoding: 'latin-1')
  cases = course / 'tests' / name / 'cases.cpp'
  if fields[3] == 'parts'
    continue
  endif
  sources_of = {}
  foreach folder, listed : {'starter': fields[4], 'solutions': fields[5]}
    paths = []
    foreach file : listed == '' ? [] : listed.split('/')
      paths += '..' / course / folder / name / file
    endforeach
    sources_of += {folder: paths}
  endforeach
  assignments += {
    'name': name,
    'prefix': prefix,
    'built': prefix + name,
    'own': prefix == '',
    'course': course,
    'env': {'COURSEKIT_COURSE': meson.current_source_dir() / course},
    'ids': fields[2].split(),
    'starter_compiles': fields[3] != 'errors',
    'sources': sources_of,
    'hides': fs.exists(cases) and fs.read(cases, encoding: 'latin-1').contains('HIDDEN_TEST'),
  }
endforeach

# The students' package has the solutions' binaries and no source.
have_solutions = fs.exists('solutions/meson.build')

# What each assignment needs built, by its name with the prefix.
targets_of = {}
subdir('tools')
subdir('starter')
if have_solutions
  subdir('solutions')
endif
subdir('tests')

install_subdir('handouts', install_dir: kit_install_dir)
meson.add_install_script('tools/setup/install.sh', get_option('install_hidden') ? '--hidden' : '', names)

# What the launcher builds. A student may have broken a starter, so those are not in it.
alias_target('tools-only', kit_targets)
everything = kit_targets
foreach name : names
  alias_target('assignment-' + name, kit_targets + targets_of.get(name, []))
  everything += targets_of.get(name, [])
endforeach
alias_target('kit', everything)
