project('coursekit', 'cpp',
  version: '1.0.0',
  meson_version: '>=0.61',
  # Compiling files in groups shortens the first build, which is a newcomer's wait.
  default_options: ['cpp_std=c++20', 'warning_level=2', 'buildtype=plain', 'unity=on', 'unity_size=16'])

fs = import('fs')

# An installation keeps the layout of a checkout and its build, in one folder.
kit_install_dir = 'lib/coursekit'

list_ids = find_program('tests/support/list-ids')
assignments = run_command(list_ids, 'assignments', check: true).stdout().split()

subdir('tools')
subdir('starter')

# The students' package has the solutions' binaries and no source.
solutions = []
have_solutions = fs.exists('solutions/meson.build')
if have_solutions
  subdir('solutions')
endif

subdir('tests')

install_subdir('handouts', install_dir: kit_install_dir)

# What the launcher builds. A student may have broken a starter, so those are not in it.
alias_target('kit', kit_targets + solutions)
