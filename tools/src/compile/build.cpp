#include "compile/build.h"

#include <set>

#include "base/error.h"
#include "base/pattern.h"
#include "base/wire.h"
#include "compile/adapter.h"
#include "compile/toolchain.h"

namespace coursekit {
namespace {

// Whatever the umask, since the sandbox may run as another user.
void put(const Workspace& workspace, const std::string& name, const std::string& text) {
  write_file(workspace.folder() / name, text);
  fs::permissions(workspace.folder() / name, fs::perms::others_read, fs::perm_options::add);
}

Finished run_compiler(const Workspace& workspace, Strings flags, const Strings& more,
                      const fs::path& readable = {}) {
  flags.insert(flags.begin(), more.begin(), more.end());
  flags.insert(flags.begin(), toolchain().compiler);
  return run_tool(workspace, flags, readable);
}

Finished compile_unit(const Workspace& workspace, const Headers& headers) {
  const fs::path front = headers.folder.empty() ? toolchain().bridge : headers.for_compiler;
  return run_compiler(workspace, toolchain().compile_flags,
                      {"-include", front, "-c", "unit.cpp", "-o", "unit.o"}, headers.folder);
}

// The names that the linker could not find, each sent to the adapter's stand-in.
Strings stand_in_flags(const std::string& complaints) {
  std::set<std::string> flags;
  for (const std::string& line : lines_of(complaints)) {
    if (const auto found = search(line, R"(undefined reference to [`'](\w+)')")) {
      flags.insert(fmt::format("-Wl,--defsym={}=coursekit_stand_in", (*found)[1]));
    }
  }
  return {flags.begin(), flags.end()};
}

Finished link_unit(const Workspace& workspace) {
  Strings files{"unit.o", "-o", kProgramFile};
  Finished linked = run_compiler(workspace, toolchain().link_flags, files);
  const Strings stand_ins = stand_in_flags(linked.err);
  if (linked.status == 0 || stand_ins.empty()) return linked;
  files.insert(files.end(), stand_ins.begin(), stand_ins.end());
  return run_compiler(workspace, toolchain().link_flags, files);
}

// A zero must rest on the student's file alone. So the compiler must accept an empty program.
void require_working_compiler(const Workspace& workspace, const Finished& failure) {
  put(workspace, "unit.cpp", "#include <cstddef>\n" + with_adapter(Outline("", {})));
  Finished trial = compile_unit(workspace, {});
  if (trial.status == 0) trial = link_unit(workspace);
  if (trial.status == 0 && !contains(failure.err, "No space left on device")) return;
  fail(
      "{} cannot build programs here. It must be g++ 12, clang++ 14 or newer, with its "
      "sanitizers, and have room on disk. It said: {}",
      toolchain().compiler.string(),
      capped(trim(trial.status == 0 ? failure.err : trial.err), 600));
}

}  // namespace

Parsed parse(const Workspace& workspace, const std::string& source) {
  put(workspace, kStudentFile, source);
  Parsed parsed{.outline = {}, .headers = precompiled_headers(source)};
  const Headers& headers = parsed.headers;
  std::optional<Tree> tree;
  if (!headers.folder.empty()) {
    const Finished quick =
        run_tool(workspace, {toolchain().parser, kStudentFile, headers.for_parser}, headers.folder);
    tree = from_wire<Tree>(quick.out);
  }
  if (!tree) {
    tree = from_wire<Tree>(run_tool(workspace, {toolchain().parser, kStudentFile}).out);
    if (tree) discard(std::exchange(parsed.headers, {}));
  }
  parsed.gave_up = !tree;
  parsed.outline = Outline(source, std::move(tree).value_or(Tree{}));
  return parsed;
}

std::optional<CompileError> build(const Workspace& workspace, const Parsed& parsed) {
  const Outline& outline = parsed.outline;
  const bool doubtful = parsed.gave_up || outline.tree.has_errors;
  put(workspace, "unit.cpp", with_adapter(outline));
  Finished step;
  if (!doubtful) step = compile_unit(workspace, parsed.headers);

  if (doubtful || step.status != 0) {
    // The verdict, and its words, come from the untouched file: no adapter and no cache.
    put(workspace, kStudentFile, outline.text);
    const Finished alone =
        run_compiler(workspace, {"-std=gnu++17", "-w", "-S", "-o", "alone.s"}, {kStudentFile});
    if (alone.status != 0) {
      require_working_compiler(workspace, alone);
      return explain_compile_error(alone, outline);
    }
    if (parsed.gave_up) fail("the parser could not read a file that compiles. Report this file.");
    step = compile_unit(workspace, {});
    if (step.status == 0 && !doubtful) discard(parsed.headers);
  }
  if (step.status == 0) step = link_unit(workspace);
  if (step.status == 0) return std::nullopt;

  require_working_compiler(workspace, step);
  if (exceeded_limits(step)) return explain_compile_error(step, outline);
  fail("this file compiles, but not with the checker's adapter. Report it. The compiler said: {}",
       capped(trim(step.err), 600));
}

}  // namespace coursekit
