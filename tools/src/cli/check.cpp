#include <sys/ioctl.h>
#include <unistd.h>

#include <thread>

#include "base/error.h"
#include "base/source.h"
#include "cli/commands.h"
#include "grade/grade.h"
#include "intake/choose.h"
#include "judge/judge.h"
#include "render/columns.h"
#include "render/explain.h"
#include "render/formats.h"

namespace coursekit {
namespace {

constexpr auto kPollInterval = std::chrono::milliseconds(150);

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

std::string content_or_nothing(const fs::path& file) {
  try {
    return read_file(file, kLargestSource);
  } catch (const std::runtime_error& problem) {
    return problem.what();
  }
}

// By name and content, so that it sees a save by renaming, and works on WSL and NFS. Two looks
// must agree, so that a half-written file is not checked.
std::string next_save(const fs::path& file, const std::string& checked) {
  for (std::string last = checked;;) {
    std::this_thread::sleep_for(kPollInterval);
    throw_if_interrupted();
    std::string now = content_or_nothing(file);
    if (now != checked && now == last) return now;
    last = now;
  }
}

[[noreturn]] void watch(const fs::path& file, const std::function<Report()>& judge_file,
                        const CheckOptions& options, const Manifest& manifest) {
  std::optional<Report> last;
  for (std::string content = read_file(file, kLargestSource);; content = next_save(file, content)) {
    try {
      if (isatty(STDERR_FILENO) != 0) fmt::print(stderr, "Checking... ");
      const Report report = judge_file();
      if (isatty(STDOUT_FILENO) != 0) print("\x1b[H\x1b[2J");
      show(report, options, manifest);
      if (last)
        fmt::print(stderr, "{}\n",
                   isatty(STDERR_FILENO) != 0
                       ? shortened(change_between(*last, report), kScreenWidth)
                       : change_between(*last, report));
      // A save that does not compile says nothing about what works.
      if (!last || !report.compile_error) last = report;
    } catch (const Error& problem) {
      print_problem(problem.what());
    }
    fmt::print(stderr, "Watching {}. Ctrl-C stops.{}", printable(file.string()),
               isatty(STDERR_FILENO) != 0 ? " " : "\n");
  }
}

// Gradescope hands over a folder, and needs a result whatever that holds.
Report judge_upload(const Assignment& assignment, const fs::path& path, Isolation isolation) {
  std::vector<FileEntry> entries;
  if (fs::is_directory(path)) entries = folder_entries(path);
  if (fs::is_regular_file(path)) entries = {{path.filename(), path, ""}};
  std::vector<Upload> uploads;
  for (const FileEntry& entry : entries) {
    if (entry.is_folder()) continue;
    uploads.push_back({entry, {}});
    uploads.back().label.file = entry.name();
  }
  const Choice choice = choose_source(uploads, assignment, [&](const std::string& bytes) {
    return judge(assignment, "", decode_text(bytes), isolation).score();
  });
  if (!choice.bytes) return report_without_source(assignment.manifest, choice.problem);
  Report report = judge(assignment, choice.entry, decode_text(*choice.bytes), isolation);
  for (const std::string& flag : choice.flags) report.warnings.push_back({0, flag});
  return report;
}

int check(const CheckOptions& options) {
  const bool grades = options.hidden || options.format == ReportFormat::kGradescope;
  const StudentWork work =
      find_work(options.work, grades ? HiddenTests::kCounted : HiddenTests::kLeftOut);
  const fs::path& file = work.file;
  const Assignment& assignment = work.assignment;
  validate(options.selection, assignment.manifest);
  const Isolation isolation = options.isolation;
  if (isolation == Isolation::kOtherUser && geteuid() != 0)
    fail("--isolate user needs root. Try --isolate bubblewrap.");
  if (options.screens) return show_screens(work, options.selection, isolation);
  const auto judge_file = [&] {
    if (options.format == ReportFormat::kGradescope)
      return judge_upload(assignment, file, isolation);
    Program program(read_source(file), isolation, assignment.surroundings);
    const Verdict verdict = judge(assignment, program);
    if (options.explain) fmt::print(stderr, "{}\n", explain_matches(assignment.manifest, verdict));
    return report_on(assignment.manifest, file, verdict);
  };
  if (options.watch) watch(file, judge_file, options, assignment.manifest);
  return show(judge_file(), options, assignment.manifest);
}

}  // namespace

int run_command(const CheckOptions& options) {
  try {
    return check(options);
  } catch (const std::exception& problem) {
    if (options.format == ReportFormat::kGradescope) print(gradescope_fault(problem.what()));
    throw;
  }
}

}  // namespace coursekit
