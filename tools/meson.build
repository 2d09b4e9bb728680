sources = include_directories('src')
install_tools = {'install': true, 'install_dir': kit_install_dir / 'tools'}

fmt = dependency('fmt', include_type: 'system')
json = dependency('nlohmann_json', include_type: 'system')
libraries = [
  fmt, json, yaml,
  dependency('threads'),
  dependency('icu-uc', include_type: 'system'),
  dependency('icu-i18n', include_type: 'system'),
  dependency('libmagic'),
  dependency('re2'),
  dependency('libseccomp'),
  dependency('libxxhash'),
  dependency('libcmark-gfm'),
  cpp.find_library('cmark-gfm-extensions'),
]
if not student_only
  libraries += [dependency('libarchive'), cpp.find_library('csv')]
endif

# libclang has no pkg-config file, and lives in a folder named after its version.
llvm = run_command('sh', '-c', 'ls -dv /usr/lib/llvm-*/include/clang-c | tail -n 1', check: true).stdout().strip()
llvm = llvm == '' ? '/usr' : fs.parent(fs.parent(llvm))
libclang = declare_dependency(
  dependencies: cpp.find_library('clang', dirs: llvm / 'lib'),
  compile_args: llvm == '/usr' ? [] : ['-isystem', llvm / 'include'])

source_from_build = run_command('realpath', '--relative-to', meson.project_build_root(),
  meson.project_source_root(), check: true).stdout().strip()

# Optimizing would double a student's wait for the first build, and triple that for a sanitized one.
optimized = student_only or get_option('b_sanitize') != 'none' ? [] : ['optimization=1']

# In the order of the table in README.md.
core_sources = []
staff_sources = []
# Those that use the JSON or the Mustache library. Each is slow to compile, so they share one unit.
format_sources = []
staff_format_sources = []
foreach folder : ['base', 'model', 'screen', 'assignment', 'parse', 'program', 'errors', 'match', 'observe',
                  'rules', 'diagnose', 'cause', 'render', 'trace', 'judge', 'flag', 'intake', 'gradebook', 'record', 'grade', 'author', 'cli']
  subdir('src' / folder)
endforeach

# Most of a check's own time goes on text, so this much is optimized for everybody.
text = static_library('text', text_sources,
  include_directories: sources,
  dependencies: libraries,
  override_options: ['optimization=1'],
  pic: false)
formats = student_only ? [] : static_library('formats', format_sources, staff_format_sources,
  include_directories: sources,
  dependencies: libraries,
  override_options: optimized,
  pic: false)
core = static_library('coursekit', core_sources, student_only ? format_sources : staff_sources,
  include_directories: sources,
  dependencies: libraries,
  cpp_args: '-DCOURSEKIT_SOURCE_FROM_BUILD="@0@"'.format(source_from_build),
  cpp_pch: 'src/base/precompiled.h',
  override_options: optimized,
  pic: false)
# Nothing refers to a rule by name, so the linker must keep the whole library.
core_dependency = declare_dependency(link_whole: [text, core, formats], include_directories: sources, dependencies: libraries)

# For a static library, which would otherwise take a copy of the whole core into itself.
core_headers = declare_dependency(include_directories: sources, dependencies: libraries)

cli = static_library('cli', cli_sources,
  include_directories: sources,
  dependencies: [libraries, dependency('CLI11', include_type: 'system')],
  cpp_args: '-DCOURSEKIT_VERSION="@0@"'.format(meson.project_version()),
  pic: false)

# The linker keeps the first copy of each of the library's templates, so the optimized ones come first.
coursekit = executable('coursekit', link_whole: [text, core, formats, cli], dependencies: libraries, install: true, install_dir: 'bin')

# These three run beside students' code, under limits that a sanitized build could not meet.
parser = executable('coursekit-parser', 'src/parse/parser_main.cpp', 'src/parse/parser_members.cpp',
  'src/parse/parser_types.cpp',
  include_directories: sources,
  dependencies: libclang,
  override_options: ['b_sanitize=none', 'optimization=1'],
  kwargs: install_tools)
confine = executable('coursekit-confine', 'src/injected/confine.cpp',
  include_directories: sources,
  dependencies: dependency('libseccomp'),
  override_options: ['b_sanitize=none', 'optimization=1'],
  kwargs: install_tools)
runtime = shared_library('coursekit-runtime',
  'src/injected/bridge.cpp', 'src/injected/console.cpp', 'src/injected/entries.cpp',
  'src/injected/files.cpp', 'src/injected/values.cpp', 'src/injected/library.cpp',
  'src/injected/containers.cpp', 'src/injected/experiment.cpp',
  'src/injected/setting.cpp', 'src/model/conversion.cpp', 'src/injected/stand_ins.cpp',
  'src/injected/guards.cpp', 'src/injected/live.cpp', 'src/injected/steps.cpp',
  'src/injected/journal.cpp', 'src/injected/memory.cpp', 'src/injected/requests.cpp', 'src/injected/streams.cpp',
  'src/injected/fork_server.cpp', 'src/injected/conversions.cpp', 'src/injected/reads.cpp',
  'src/injected/arrays.cpp',
  include_directories: sources,
  link_args: ['-Wl,-z,now', '-Wl,--version-script=' + meson.current_source_dir() / 'src/injected/exports.map'],
  override_options: ['b_sanitize=none', 'optimization=1'],
  kwargs: install_tools)
configure_file(input: 'src/injected/bridge.h', output: 'bridge.h', copy: true, kwargs: install_tools)

install_subdir('pages', install_dir: kit_install_dir / 'tools', exclude_files: ['.eslintrc.json', 'prism.d.ts'])

kit_targets = [coursekit, parser, confine, runtime]
