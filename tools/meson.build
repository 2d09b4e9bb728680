sources = include_directories('src')
install_tools = {'install': true, 'install_dir': kit_install_dir / 'tools'}

fmt = dependency('fmt', include_type: 'system')
archive = dependency('libarchive')
json = dependency('nlohmann_json', include_type: 'system')
libraries = [
  fmt, archive, json, yaml,
  dependency('threads'),
  dependency('icu-uc', include_type: 'system'),
  dependency('icu-i18n', include_type: 'system'),
  dependency('re2'),
  dependency('libseccomp'),
  dependency('libxxhash'),
  dependency('libcmark-gfm'),
  cpp.find_library('cmark-gfm-extensions'),
  cpp.find_library('csv'),
]

# libclang has no pkg-config file, and lives in a folder named after its version.
llvm = run_command('sh', '-c', 'ls -dv /usr/lib/llvm-*/include/clang-c | tail -n 1', check: true).stdout().strip()
llvm = llvm == '' ? '/usr' : fs.parent(fs.parent(llvm))
libclang = declare_dependency(
  dependencies: cpp.find_library('clang', dirs: llvm / 'lib'),
  compile_args: llvm == '/usr' ? [] : ['-isystem', llvm / 'include'])

source_from_build = run_command('realpath', '--relative-to', meson.project_build_root(),
  meson.project_source_root(), check: true).stdout().strip()

core = static_library('coursekit',
  'src/base/files.cpp', 'src/base/kit.cpp', 'src/base/pattern.cpp', 'src/base/process.cpp',
  'src/base/sandbox.cpp', 'src/base/source.cpp', 'src/base/text.cpp', 'src/base/unicode.cpp',
  'src/model/check_id.cpp',
  'src/screen/compare.cpp', 'src/screen/difference.cpp', 'src/screen/messages.cpp',
  'src/screen/screen.cpp', 'src/screen/terminal.cpp',
  'src/assignment/assignment.cpp', 'src/assignment/manifest.cpp', 'src/assignment/yaml_entry.cpp',
  'src/parse/outline.cpp',
  'src/program/adapter.cpp', 'src/program/build.cpp', 'src/program/headers.cpp',
  'src/program/program.cpp', 'src/program/server.cpp', 'src/program/toolchain.cpp',
  'src/match/evidence.cpp', 'src/match/match.cpp', 'src/match/signature.cpp',
  'src/observe/cases.cpp', 'src/observe/changed_constant.cpp', 'src/observe/observe.cpp',
  'src/observe/run.cpp', 'src/observe/trial.cpp',
  'src/rules/commentary.cpp', 'src/rules/comments.cpp', 'src/rules/declarations.cpp',
  'src/rules/layout.cpp', 'src/rules/rules.cpp', 'src/rules/structure.cpp',
  'src/diagnose/calls.cpp', 'src/diagnose/causes.cpp', 'src/diagnose/compile_errors.cpp',
  'src/diagnose/diagnose.cpp', 'src/diagnose/endings.cpp', 'src/diagnose/functions.cpp',
  'src/diagnose/games.cpp', 'src/diagnose/ledger.cpp', 'src/diagnose/shared_helpers.cpp',
  'src/diagnose/style.cpp', 'src/diagnose/symptom.cpp', 'src/diagnose/warnings.cpp',
  'src/render/explain.cpp', 'src/render/json.cpp', 'src/render/junit.cpp', 'src/render/matches.cpp',
  'src/render/page.cpp', 'src/render/report.cpp', 'src/render/sentences.cpp', 'src/render/text.cpp',
  'src/render/values.cpp', 'src/render/wordings.cpp',
  'src/judge/in_child.cpp', 'src/judge/judge.cpp',
  'src/intake/choose.cpp', 'src/intake/download.cpp', 'src/intake/entries.cpp',
  'src/intake/names.cpp',
  'src/grade/adjust.cpp', 'src/grade/class_page.cpp', 'src/grade/csv.cpp',
  'src/grade/feedback_page.cpp', 'src/grade/folder.cpp', 'src/grade/grade.cpp', 'src/grade/row.cpp',
  'src/grade/tables.cpp',
  'src/author/changes.cpp', 'src/author/handout.cpp', 'src/author/mistakes.cpp',
  'src/author/package.cpp', 'src/author/record.cpp', 'src/author/verify.cpp',
  'src/cli/check.cpp', 'src/cli/grade.cpp', 'src/cli/instructor.cpp', 'src/cli/student.cpp',
  'src/cli/transcript.cpp',
  include_directories: sources,
  dependencies: libraries,
  cpp_args: '-DCOURSEKIT_SOURCE_FROM_BUILD="@0@"'.format(source_from_build),
  cpp_pch: 'src/base/precompiled.h',
  override_options: ['optimization=1'],
  pic: false)
core_dependency = declare_dependency(link_with: core, include_directories: sources, dependencies: libraries)

coursekit = executable('coursekit', 'src/cli/main.cpp',
  dependencies: [core_dependency, dependency('CLI11', include_type: 'system')],
  cpp_args: '-DCOURSEKIT_VERSION="@0@"'.format(meson.project_version()),
  install: true, install_dir: 'bin')

# These two run beside students' code, under limits that a sanitized build could not meet.
parser = executable('coursekit-parser', 'src/parse/parser_main.cpp',
  include_directories: sources,
  dependencies: libclang,
  override_options: ['b_sanitize=none'],
  kwargs: install_tools)
runtime = shared_library('coursekit-runtime',
  'src/injected/bridge.cpp', 'src/injected/console.cpp', 'src/injected/guards.cpp',
  'src/injected/journal.cpp', 'src/injected/memory.cpp', 'src/injected/fork_server.cpp',
  include_directories: sources,
  link_args: ['-Wl,-z,now', '-Wl,--version-script=' + meson.current_source_dir() / 'src/injected/exports.map'],
  override_options: ['b_sanitize=none', 'optimization=1'],
  kwargs: install_tools)
configure_file(input: 'src/injected/bridge.h', output: 'bridge.h', copy: true, kwargs: install_tools)

install_subdir('pages', install_dir: kit_install_dir / 'tools', exclude_files: '.eslintrc.json')

kit_targets = [coursekit, parser, runtime]
