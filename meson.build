project('coursekit', 'cpp',
  version: '1.0.0',
  meson_version: '>=0.61',
  # Compiling files in groups shortens the first build, which is a newcomer's wait.
  default_options: ['cpp_std=c++20', 'warning_level=2', 'buildtype=plain', 'unity=on', 'unity_size=16'])

fs = import('fs')

# An installation keeps the layout of a checkout and its build, in one folder.
kit_install_dir = 'lib/coursekit'

cpp = meson.get_compiler('cpp')
yaml = dependency('yaml-cpp')

listing = cpp.run(fs.read('tests/support/list_ids.cpp'), name: 'reading the manifests', dependencies: yaml,
  args: ['-std=c++17', '-DTESTS=R"-(@0@)-"'.format(meson.current_source_dir() / 'tests')])
if listing.returncode() != 0
  error('Cannot list the assignments in tests/. ' + listing.stderr())
endif
assignments = []
ids_of = {}
foreach line : listing.stdout().strip().split('\n')
  name = line.split(':')[0]
  assignments += name
  ids_of += {name: line.split(':')[1].split()}
  # Naming the manifest makes Meson configure again when it changes.
  run_command('test', '-f', files('tests' / name / 'manifest.yaml'), check: true)
endforeach

subdir('tools')
subdir('starter')

# The students' package has the solutions' binaries and no source.
solutions = []
have_solutions = fs.exists('solutions/meson.build')
if have_solutions
  subdir('solutions')
else
  foreach name : assignments
    foreach file : [name + '_solution', name + '_stand_ins.so']
      if fs.exists('solutions' / file)
        install_data('solutions' / file, install_dir: kit_install_dir / 'solutions')
      endif
    endforeach
  endforeach
endif

subdir('tests')

install_subdir('handouts', install_dir: kit_install_dir)

# What the launcher builds. A student may have broken a starter, so those are not in it.
# The students' package leaves out the GoogleTest executables too, which are for TAs.
alias_target('kit', kit_targets + solutions + (have_solutions ? test_programs : []))
