#include <sys/ioctl.h>
#include <unistd.h>

#include <future>
#include <thread>

#include "base/error.h"
#include "base/source.h"
#include "cli/commands.h"
#include "judge/judge.h"
#include "program/toolchain.h"
#include "render/columns.h"
#include "render/explain.h"
#include "render/formats.h"

namespace coursekit {
namespace {

bool wants_color() {
  const char* refusal = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

// Less the rows that come after the report: the shell's prompt, or what --watch adds.
size_t rows_for_report(bool watching) {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row < 4) return 0;
  return size.ws_row - (watching ? 2 : 1);
}

int show(Report report, const CheckOptions& options, const Manifest& manifest) {
  options.selection.apply_to(report);
  switch (options.format) {
    case ReportFormat::kText:
      print(to_text(report, {wants_color(), options.all, rows_for_report(options.watch)}));
      break;
    case ReportFormat::kJson: print(to_json(report)); break;
    case ReportFormat::kJunit: print(to_junit(report)); break;
    case ReportFormat::kGradescope:
      print(to_gradescope(report, manifest.gradescope_visibility));
      break;
    case ReportFormat::kEditor: print(to_editor_lines(report)); break;
  }
  return report.needs_work() ? kWorkToDo : kAllWell;
}

// With that of the files beside it, if they may be part of its program. Empty if it cannot be read.
std::string content_of(const fs::path& file, const std::string& assignment) {
  try {
    std::string own = read_file(file, kLargestSource);
    if (!has_several_files(assignment) && !contains(own, "#include \"")) return own;
    std::string all;
    for (const fs::path& other : code_in(file.parent_path()))
      all += read_file(other, kLargestSource);
    return own.empty() ? "" : own + all;
  } catch (const std::runtime_error&) {
    return "";
  }
}

// By name and content, so that it sees a save by renaming, and works on WSL and NFS. A file is
// empty or gone for a moment of many a save, so that must last before it counts.
std::string next_save(const fs::path& file, const std::string& assignment,
                      const std::optional<std::string>& checked) {
  constexpr auto kPollInterval = std::chrono::milliseconds(5);
  constexpr int kLooksAtNothing = 20;
  for (int looks = 0;; std::this_thread::sleep_for(kPollInterval)) {
    throw_if_interrupted();
    std::string now = content_of(file, assignment);
    looks = now == checked ? 0 : looks + 1;
    if (looks >= (now.empty() ? kLooksAtNothing : 1)) return now;
  }
}

using FileJudge = std::function<Report(Program&)>;

// The tools are started before each save, and a program is cleared away only after its verdict.
[[noreturn]] void watch(const fs::path& file, const FileJudge& judge_file,
                        const CheckOptions& options, const Manifest& manifest) {
  std::optional<Report> last;
  read_file(file, kLargestSource);  // it must be there
  auto next = std::make_unique<Program>(options.isolation);
  for (std::optional content = content_of(file, manifest.name);;
       content = next_save(file, manifest.name, content)) {
    const std::unique_ptr<Program> program =
        std::exchange(next, std::make_unique<Program>(options.isolation));
    try {
      if (isatty(STDERR_FILENO) != 0) fmt::print(stderr, "Checking... ");
      const Report report = judge_file(*program);
      if (content_of(file, manifest.name) !=
          content) {  // it was half written, or has been saved again
        content.reset();
        continue;
      }
      if (isatty(STDOUT_FILENO) != 0) print("\x1b[H\x1b[2J");
      show(report, options, manifest);
      if (last)
        fmt::print(stderr, "{}\n",
                   isatty(STDERR_FILENO) != 0
                       ? shortened(change_between(*last, report), kScreenWidth)
                       : change_between(*last, report));
      // A save that does not compile says nothing about what works.
      if (!last || !report.compile_error) last = report;
      next->expect(program->outline().text);
    } catch (const Error& problem) {
      if (isatty(STDERR_FILENO) != 0) fmt::print(stderr, "\n");
      print_problem(problem.what());
    }
    fmt::print(stderr, "Watching {}. Ctrl-C stops.{}", printable(file.string()),
               isatty(STDERR_FILENO) != 0 ? " " : "\n");
  }
}

// The other end of Running::ask(): each line of input asks for the file as it is now.
int answer_requests(const FileJudge& judge_file, Isolation isolation) {
  while (std::getchar() != EOF) {
    Program program(isolation);
    print(to_json(judge_file(program)) + '\0');
  }
  return kAllWell;
}

Verdict verdict_on(Program& program, const std::string& source, const CheckOptions& options,
                   const std::shared_future<Assignment>& assignment) try {
  program.take(source);
  program.surround_with(assignment.get().surroundings);
  const bool shows_one =
      options.format == ReportFormat::kText && !options.all && !options.on_request;
  return judge(assignment.get(), program,
               shows_one ? std::optional(options.selection) : std::nullopt);
} catch (const std::exception& problem) {
  assignment.get();  // whose own problems need no such guess
  blame_tighter_limit(kCompilerLimits, problem.what());
  throw;
}

int check(const CheckOptions& options) {
  const bool grades = options.hidden || options.format == ReportFormat::kGradescope;
  const WorkOptions work = settled(options.work);
  const Isolation isolation = options.isolation;
  if (isolation == Isolation::kOtherUser && geteuid() != 0)
    fail("--isolate user needs root. Try --isolate bubblewrap.");
  // It is read while the file is compiled.
  const std::shared_future<Assignment> assignment = std::async(std::launch::deferred, [&] {
    Assignment loaded =
        load_assignment(work.assignment, grades ? HiddenTests::kCounted : HiddenTests::kLeftOut);
    validate(options.selection, loaded.manifest);
    return loaded;
  });
  if (options.screens)
    return show_screens({work.file, assignment.get()}, options.selection, isolation);
  const auto judge_file = [&](Program& program) {
    if (options.format == ReportFormat::kGradescope)
      return judge_upload(assignment.get(), work.file, isolation);
    require_one_program(work.assignment);
    const Verdict verdict =
        verdict_on(program, read_work(work.file, work.assignment), options, assignment);
    const Manifest& manifest = assignment.get().manifest;
    if (options.explain) fmt::print(stderr, "{}\n", explain_matches(manifest, verdict));
    return report_on(manifest, work.file, verdict);
  };
  if (options.watch) watch(work.file, judge_file, options, assignment.get().manifest);
  if (options.on_request) {
    count_on_one_core();
    return answer_requests(judge_file, isolation);
  }
  Program program(isolation);
  const Report report = judge_file(program);
  return show(report, options, assignment.get().manifest);
}

}  // namespace

int run_command(const CheckOptions& options) {
  try {
    return check(options);
  } catch (const std::exception& problem) {
    if (options.format == ReportFormat::kGradescope) print(gradescope_fault(problem.what()));
    if (options.format == ReportFormat::kJunit) print(junit_fault(problem.what()));
    throw;
  }
}

}  // namespace coursekit
