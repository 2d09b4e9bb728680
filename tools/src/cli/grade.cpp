#include "grade/grade.h"

#include <unistd.h>

#include <map>

#include "base/error.h"
#include "cli/commands.h"
#include "judge/judge.h"

namespace coursekit {
namespace {

void require_sandbox() {
  const std::string problem = isolation_problem(Isolation::kBubblewrap);
  if (problem.empty()) return;
  fail(
      "the sandbox cannot run here ({}). Install bubblewrap and allow user namespaces, as "
      "handouts/tas.md "
      "explains. To run students' code with your own rights instead, add --no-sandbox.",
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
  fmt::print(stderr, "{}[{:<{}}] {}/{}{}", terminal ? "\r" : "", std::string(filled, '#'), kWidth,
             progress.done, progress.total, last || !terminal ? "\n" : "");
}

std::string summary(const ClassResult& result, size_t reused, const GradeOrder& order) {
  std::map<Outcome, size_t> outcomes;
  size_t flagged = 0;
  size_t unused = result.unused.size();
  for (const Row& row : result.rows) {
    ++outcomes[row.outcome];
    flagged += row.flags.empty() ? 0 : 1;
    unused += row.unused.size();
  }
  Strings parts;
  for (const auto& [outcome, count] : outcomes)
    parts.push_back(fmt::format("{} {}", count, name_of(outcome)));
  const fs::path& out = order.out;
  std::string text = fmt::format(
      "{} ({}): {}.\nVerdicts reused: {}. Need a person: {}. Entries not used: {}.\n"
      "Open {}. The marks are in {}.\n",
      counted(result.rows.size(), "student"), name_of(result.layout), join(parts, ", "), reused,
      flagged, unused, (out / "index.html").string(), (out / "grades.csv").string());
  if (fs::exists(out / "canvas.csv") && order.canvas_column.empty()) {
    text +=
        "Before you import canvas.csv, give the assignment's exact title with\n--canvas-column: "
        "Canvas makes a new assignment of any other.\n";
  }
  return printable(text);
}

}  // namespace

int run_command(const GradeOptions& options) {
  const Assignment assignment = load_assignment(options.assignment);
  const GradeOrder& order = options.order;
  validate(order.selection, assignment.manifest);
  if (order.out.empty()) fail("--out is empty. Name a folder for the results.");
  if (!order.selection.only.empty() && !order.adjustments.empty())
    fail("--adjust changes whole scores. Leave it out with --only.");
  if (order.isolation != Isolation::kNone) require_sandbox();

  size_t reused = 0;
  const ClassResult result = grade_class(assignment, order, [&](const Progress& progress) {
    reused = progress.reused;
    show_progress(progress);
  });
  print(summary(result, reused, order));
  const auto faulty = ranges::find(result.rows, Outcome::kError, &Row::outcome);
  if (faulty == result.rows.end()) return kAllWell;
  fail("students marked `error` have no score yet; the same command tries them again. {}: {}",
       faulty->student, faulty->flags.back());
}

}  // namespace coursekit
