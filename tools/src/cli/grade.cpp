#include "grade/grade.h"

#include <unistd.h>

#include "base/error.h"
#include "base/source.h"
#include "cli/commands.h"
#include "intake/choose.h"
#include "judge/judge.h"
#include "judge/parts.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

void require_sandbox() {
  const std::string problem = isolation_problem(Isolation::kBubblewrap);
  if (problem.empty()) return;
  blame_tighter_limit(kCompilerLimits, problem);
  fail(
      "the sandbox cannot run here ({}). Install bubblewrap and allow user namespaces, as "
      "handouts/tas.md explains. To run students' code with your own rights instead, add "
      "--no-sandbox.",
      problem);
}

// A bar on a terminal, and a line for each tenth in a log.
void show_progress(const Progress& progress) {
  constexpr size_t kWidth = 40;
  const size_t filled = kWidth * progress.done / progress.total;
  const bool last = progress.done == progress.total;
  const bool terminal = isatty(STDERR_FILENO) != 0;
  if (!terminal && 10 * progress.done / progress.total == 10 * (progress.done - 1) / progress.total)
    return;
  const std::string bar =
      fmt::format("{}[{:<{}}] {}/{}{}", terminal ? "\r" : "", std::string(filled, '#'), kWidth,
                  progress.done, progress.total, last || !terminal ? "\n" : "");
  std::fputs(bar.c_str(), stderr);  // the grading goes on, even if nobody reads this
}

}  // namespace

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
  const auto judge_bytes = [&](const Assignment& work, const std::string& bytes) {
    return judge_handin(
        work.manifest, bytes, [&](const std::string& name, const std::string& text) {
          const auto part = ranges::find(work.parts, name,
                                         [](const Assignment& one) { return one.manifest.name; });
          return judge(part == work.parts.end() ? work : *part, "", text, isolation);
        });
  };
  const Choice choice =
      choose_source(uploads, assignment, [&](const Assignment& work, const std::string& bytes) {
        return judge_bytes(work, bytes).score();
      });
  if (!choice.bytes) return report_without_source(assignment.manifest, choice.problem);
  Report report = judge_bytes(assignment, *choice.bytes);
  report.file =
      unpacked(*choice.bytes).front().name.empty() ? choice.entry : assignment.manifest.name;
  for (const Flag& flag : choice.flags) report.warnings.push_back({0, problem_of(flag)});
  return report;
}

int run_command(const GradeOptions& options) {
  const Assignment assignment = load_assignment(options.assignment, HiddenTests::kCounted);
  const GradeOrder& order = options.order;
  validate(order.selection, assignment.manifest);
  if (order.out.empty()) fail("--out is empty. Name a folder for the results.");
  if (!order.selection.only.empty() && !order.sheets.empty())
    fail("--adjust changes whole scores. Leave it out with --only.");
  if (!order.selection.only.empty() && !order.forgotten.empty())
    fail("--forget changes the class, which partial results never do. Leave it out with --only.");
  if (order.isolation != Isolation::kNone) require_sandbox();

  const GradeSummary summary = grade_class(assignment, order, show_progress);
  print(summary.text);
  if (summary.error.empty()) return kAllWell;
  fail("students marked `error` have no score yet; the same command tries them again. {}",
       summary.error);
}

}  // namespace coursekit
