#include "program/build.h"

#include <future>

#include "base/error.h"
#include "base/pattern.h"
#include "base/wire.h"
#include "program/adapter.h"
#include "program/probes.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

// For a file that is known to compile. The checks can make a long function many times as costly.
constexpr Limits kRoomForChecks = [] {
  Limits limits = kCompilerLimits;
  limits.cpu_seconds *= 6;
  limits.memory *= 4;
  return limits;
}();

Command build_command(const Workspace& workspace, const Headers& headers, std::string_view source,
                      const char* file) {
  const Toolchain& tools = toolchain();
  Strings arguments{tools.compiler};
  append(arguments, compile_flags_for(source));
  append(arguments, {"-include", headers.folder.empty() ? tools.bridge : headers.for_compiler, file,
                     "-o", kProgramFile});
  append(arguments, tools.link_flags);
  return tool_command(workspace, arguments, headers.folder);
}

// UBSan's tests of addresses are costly to compile, and ASan stops much the same runs.
Command experiment_command(const Workspace& workspace, const Parsed& parsed,
                           const char* file = "unit.cpp") {
  Command command = build_command(workspace, parsed.headers, parsed.outline.text, file);
  append(command.arguments, {"-fno-sanitize=null,vptr", "-g0"});
  return command;
}

// With this file, the compiler loads itself and the headers, and then waits for the end of its
// input before it reads unit.cpp.
const char* waiting_file(const Workspace& workspace) {
  workspace.put("waiting.cpp", "#include \"/dev/stdin\"\n#include \"unit.cpp\"\n");
  return "waiting.cpp";
}

std::shared_ptr<Running> start_compiler(const Workspace& workspace, const Headers& headers,
                                        std::string_view source) {
  return std::make_shared<Running>(
      build_command(workspace, headers, source, waiting_file(workspace)));
}

struct Built : Finished {
  Undefined undefined{};
};

// `built` is what the command gave. If something was undefined, it is run again with placeholders.
Built link_all(Command command, const Outline& outline, const Finished& built) {
  const Undefined undefined = undefined_in(built.err, outline);
  const Strings placeholders = placeholder_flags(undefined);
  if (built.status == 0 || placeholders.empty()) return {built};
  append(command.arguments, placeholders);
  return {run(command), undefined};
}

Built build_unit(const Workspace& workspace, const Headers& headers, const Outline& outline,
                 const Limits& limits = kCompilerLimits, Running* started = nullptr) {
  Command command = build_command(workspace, headers, outline.text, "unit.cpp");
  command.limits.cpu_seconds = limits.cpu_seconds;
  command.limits.memory = limits.memory;
  return link_all(command, outline, started != nullptr ? started->finish() : run(command));
}

BuildFailure failure_of(const Finished& compiler) {
  return {compiler.err.substr(0, kMegabyte),
          compiler.timed_out || compiler.status > 128 ||
              search(compiler.err,
                     "(?i)limit exceeded|out of memory|memory exhausted|Killed signal|File too "
                     "large|relocation (overflow|truncated)")};
}

void write_unit(const Workspace& workspace, const Outline& outline, bool with_probes) {
  workspace.put("unit.cpp", with_adapter(outline, with_probes && !outline.tree.has_errors
                                                      ? probes_for(outline).additions
                                                      : std::map<int, std::string>{}));
  workspace.put(kLayoutsFile, to_wire(layouts_of(outline, with_probes)));
}

// A macro can make the text differ from its tree, so that an addition lands where it does not
// compile. The additions that the compiler names are left out, and at last all of them.
Built build_with_less(const Workspace& workspace, Outline& outline, bool with_probes, Built last) {
  constexpr int kMostTries = 4;
  for (int tries = 1; tries <= kMostTries && last.status != 0 && !failure_of(last).over_limits;
       ++tries) {
    if (!leave_out_what_failed(outline, last.err) || tries >= kMostTries - 1) {
      const int lines = outline.line_at(static_cast<int>(outline.text.size()));
      for (int line = 1; line <= lines; ++line) outline.lines_left_alone.insert(line);
    }
    write_unit(workspace, outline, with_probes);
    last = build_unit(workspace, {}, outline, kRoomForChecks);
  }
  return last;
}

Finished build_empty_program(Isolation isolation) {
  const Workspace workspace(isolation);
  const Outline empty("", {});
  workspace.put("unit.cpp", "#include <cstddef>\n" + with_adapter(empty));
  return build_unit(workspace, {}, empty);
}

// A zero must rest on the student's file alone. So where only the compiler finds fault, it must
// have built an empty program.
void require_working_compiler(const Finished& trial, const Finished& failure) {
  if (failure_of(failure).over_limits || trial.status != 0)
    blame_tighter_limit(kCompilerLimits, "the compiler was stopped.");
  if (trial.status == 0 && !contains(failure.err, "No space left on device")) return;
  fail(
      "{} cannot build programs here. It must be g++ 12, clang++ 14 or newer, with its "
      "sanitizers, and have room on disk. It said: {}",
      toolchain().compiler.string(),
      capped(trim(trial.status == 0 ? failure.err : trial.err), 600));
}

// The parser and the compiler have both read the library's headers, to cache them. So an error is
// not for want of those.
bool parser_finds_mistake(const Parsed& parsed) {
  return parsed.outline.tree.has_errors && !parsed.headers.folder.empty();
}

// The compiler's words are of the student's lines, and not of the cache, a limit or its own
// trouble.
bool is_about_own_lines(const BuildFailure& failure) {
  return !failure.over_limits && student_line_in(failure.output) != 0 &&
         !search(failure.output, "coursekit|included from|fatal error|internal compiler|No space");
}

// An error that the parser and the compiler both find needs no slow proof. A grader's zero is
// proved all the same.
std::optional<BuildFailure> agreed_failure(const Workspace& workspace, const Parsed& parsed) {
  if (!parser_finds_mistake(parsed) || workspace.isolation() != Isolation::kNone)
    return std::nullopt;
  std::optional<BuildFailure> failure =
      check_syntax(Isolation::kNone, parsed.outline.text, parsed.headers);
  return failure && is_about_own_lines(*failure) ? failure : std::nullopt;
}

// `when` is "-" for at once, or "--later" for when its input ends.
std::shared_ptr<Running> start_parser(const Workspace& workspace, const Headers& headers,
                                      const char* when) {
  Strings arguments{toolchain().parser, when, kStudentFile};
  append(arguments, headers.folder.empty() ? library_flags() : headers.parser_flags);
  if (!headers.folder.empty()) append(arguments, {"-include-pch", headers.for_parser});
  return std::make_shared<Running>(tool_command(workspace, arguments, headers.folder));
}

Parsed parse_text(const Workspace& workspace, const std::string& source, Parsed expected = {}) {
  workspace.put(kStudentFile, source);
  const Headers headers = precompiled_headers(source);
  Parsed parsed = expected.headers.folder == headers.folder
                      ? std::move(expected)
                      : Parsed{.outline = {}, .headers = headers};
  // It ends only after the compiler has been let go on.
  std::shared_ptr<Running> parser = std::move(parsed.parser);
  if (!parser) parser = start_parser(workspace, headers, "-");
  if (!parsed.compiler && !headers.folder.empty() && has_spare_core(workspace))
    parsed.compiler = start_compiler(workspace, headers, source);
  std::optional<Tree> tree = from_wire<Tree>(parser->all_output().out);
  if (!tree || tree->has_errors) parsed.compiler.reset();
  if (!tree && !headers.folder.empty()) {
    tree = from_wire<Tree>(start_parser(workspace, {}, "-")->all_output().out);
    if (tree) discard(std::exchange(parsed.headers, {}));
  }
  parsed.gave_up = !tree;
  parsed.outline = Outline(source, std::move(tree).value_or(Tree{}));
  if (parsed.compiler) {
    write_unit(workspace, parsed.outline, false);
    parsed.compiler->end_input();
  }
  return parsed;
}

// Of files that build apart, and so only clash in the one text.
std::string with_names_apart(Isolation isolation, std::string text) {
  const Workspace workspace(isolation);
  workspace.put(kStudentFile, text);
  const Strings errors =
      lines_of(run_tool(workspace, {toolchain().compiler, "-std=gnu++17", kSignedChar, "-w",
                                    "-fsyntax-only", kStudentFile})
                   .err);
  for (auto error = errors.rbegin(); error != errors.rend(); ++error) {
    const auto clash = search(
        *error,
        R"(error: (?:redefinition of|conflicting declaration) '[^'(\[]*?(\w+)(?: ?[(\[].*)?')");
    if (clash) text = with_name_apart(text, student_line_in(*error), (*clash)[1]);
  }
  return text;
}

// The one text may build where its files do not, as when one lacks an #include that another has.
std::optional<BuildFailure> failure_apart(const Workspace& workspace, const Parsed& parsed) {
  if (!parsed.apart.valid()) return std::nullopt;
  const Finished& apart = parsed.apart.get();
  if (apart.status == 0) return std::nullopt;
  const BuildFailure failure = failure_of(apart);
  if (failure.over_limits || student_line_in(failure.output) == 0)
    require_working_compiler(build_empty_program(workspace.isolation()), apart);
  return failure;
}

}  // namespace

Parsed expect(const Workspace& workspace, const std::string& likely_source) {
  Parsed expected{.outline = {}, .headers = precompiled_headers(likely_source)};
  if (expected.headers.folder.empty()) return expected;
  expected.parser = start_parser(workspace, expected.headers, "--later");
  if (has_spare_core(workspace))
    expected.compiler = start_compiler(workspace, expected.headers, likely_source);
  return expected;
}

Parsed parse(const Workspace& workspace, const std::string& source, Parsed expected) {
  if (!is_joined(source)) return parse_text(workspace, source, std::move(expected));
  const std::shared_future<Finished> apart =
      std::async(std::launch::async, build_apart, workspace.isolation(), source);
  Parsed parsed = parse_text(workspace, source, std::move(expected));
  if (parsed.outline.tree.has_errors && apart.get().status == 0)
    parsed = parse_text(workspace, with_names_apart(workspace.isolation(), source));
  parsed.apart = apart;
  return parsed;
}

std::optional<BuildFailure> check_syntax(Isolation isolation, const std::string& text,
                                         const Headers& headers) {
  Strings flags{"-fsyntax-only"};
  if (!headers.folder.empty() && !is_joined(text)) {
    append(flags, compile_flags_for(text));
    append(flags, {"-include", headers.for_compiler});
  }
  const Finished checked = compile_alone(Workspace(isolation), text, flags, headers.folder);
  if (checked.status == 0) return std::nullopt;
  return failure_of(checked);
}

std::optional<BuildFailure> build(const Workspace& workspace, Parsed& parsed, bool with_probes) {
  if (std::optional<BuildFailure> failure = failure_apart(workspace, parsed)) return failure;
  if (std::optional<BuildFailure> failure = agreed_failure(workspace, parsed)) return failure;
  const Outline& outline = parsed.outline;
  const bool doubtful = parsed.gave_up || outline.tree.has_errors;
  const std::shared_ptr<Running> started = std::move(parsed.compiler);
  if (!started) write_unit(workspace, outline, with_probes);
  Built step;
  if (!doubtful)
    step = build_unit(workspace, parsed.headers, outline, kCompilerLimits, started.get());
  parsed.undefined = step.undefined;
  if (!doubtful && step.status == 0) return std::nullopt;

  // The verdict, and its words, come from the untouched file: no adapter and no cache.
  auto trial = std::async(parser_finds_mistake(parsed) ? std::launch::deferred : std::launch::async,
                          build_empty_program, workspace.isolation());
  const Finished alone = compile_alone(workspace, outline.text, {"-c"});
  if (alone.status != 0) {
    if (!parser_finds_mistake(parsed) || !is_about_own_lines(failure_of(alone)))
      require_working_compiler(trial.get(), alone);
    return failure_of(alone);
  }
  if (parsed.gave_up) fail("the parser could not read a file that compiles. Report this file.");
  step = build_unit(workspace, {}, outline, kRoomForChecks);
  if (step.status == 0 && !doubtful) discard(parsed.headers);
  if (step.status != 0) step = build_with_less(workspace, parsed.outline, with_probes, step);
  parsed.undefined = step.undefined;
  if (step.status == 0) return std::nullopt;

  require_working_compiler(trial.get(), step);
  if (step.timed_out) fail("the compiler got too little of this machine's time. Try again later.");
  if (const BuildFailure failure = failure_of(step); failure.over_limits) return failure;
  if (is_joined(outline.text))
    fail(
        "these files build, but the checker must read them as one, and then they clash. Rename "
        "what "
        "two of them define, or move it into a header. The compiler said: {}",
        capped(trim(step.err), 600));
  fail("this file compiles, but not with the checker's adapter. Report it. The compiler said: {}",
       capped(trim(step.err), 600));
}

void expect_build_with(const Workspace& workspace, Parsed& parsed) {
  if (parsed.headers.folder.empty()) return;
  parsed.compiler =
      std::make_shared<Running>(experiment_command(workspace, parsed, waiting_file(workspace)));
}

void start_build_with(const Workspace& workspace, Parsed& parsed,
                      const std::map<int, std::string>& additions) {
  workspace.put("unit.cpp", with_adapter(parsed.outline, additions));
  workspace.put(kLayoutsFile, to_wire(layouts_of(parsed.outline, false)));
  if (!parsed.compiler)
    parsed.compiler = std::make_shared<Running>(experiment_command(workspace, parsed));
  parsed.compiler->end_input();
}

std::optional<BuildFailure> finish_build_with(const Workspace& workspace, Parsed& parsed) {
  const Built built = link_all(experiment_command(workspace, parsed), parsed.outline,
                               std::exchange(parsed.compiler, nullptr)->finish());
  parsed.undefined = built.undefined;
  return built.status == 0 ? std::nullopt : std::optional(failure_of(built));
}

std::optional<std::string> first_undefined(Isolation isolation, const Outline& outline) {
  const Finished linked = compile_alone(Workspace(isolation), outline.text, {"-o", "alone"});
  const auto found = search(linked.err, R"(undefined reference to [`']([^'(\[]+))");
  return found ? std::optional((*found)[1]) : std::nullopt;
}

}  // namespace coursekit
