#include "render/report.h"

#include <array>
#include <climits>
#include <cmath>
#include <tuple>

namespace coursekit {
namespace {

double to_hundredths(double points) {
  return std::round(points * 100) / 100;
}

double total(const std::vector<Check>& checks, double Check::*points) {
  double sum = 0;
  for (const Check& check : checks) sum += check.*points;
  return to_hundredths(sum);
}

}  // namespace

std::string_view name_of(Status status) {
  constexpr std::array kNames{"pass", "fail", "missing", "blocked", "skipped"};
  return kNames.at(static_cast<size_t>(status));
}

double Report::score() const {
  return total(checks, &Check::score);
}

double Report::max_score() const {
  return total(checks, &Check::max_score);
}

bool Report::needs_work() const {
  return ranges::any_of(checks, &Check::needs_work);
}

std::vector<const ReportedFault*> Report::refusals() const {
  std::vector<const ReportedFault*> found;
  for (const ReportedFault& fault : faults) {
    if (fault.origin.aspect == Aspect::kCompile) found.push_back(&fault);
  }
  return found;
}

const Check* Report::find(const CheckId& id) const {
  const auto found = ranges::find(checks, id, &Check::id);
  return found == checks.end() ? nullptr : &*found;
}

const Check* Report::next_step() const {
  // Nothing else can be tried while the program does not link.
  const auto unlinked = ranges::find(faults, Code::kPrototypeDiffers, &ReportedFault::code);
  if (unlinked != faults.end()) return find(unlinked->costs.front().check);
  const Check* step = nullptr;
  for (const Check& check : checks) {
    if (check.needs_work() && (step == nullptr || std::tie(check.hidden, check.stage) <
                                                      std::tie(step->hidden, step->stage)))
      step = &check;
  }
  for (size_t hops = 0; step != nullptr && step->blocked_by && hops < checks.size(); ++hops) {
    const Check* cause = find(*step->blocked_by);
    if (cause == nullptr || !cause->needs_work()) break;
    step = cause;
  }
  return step;
}

void Report::tally() {
  const Check* next = next_step();
  ranges::stable_sort(faults, {}, [&](const ReportedFault& fault) {
    const bool is_next = next != nullptr && fault.costs_check(next->id);
    int stage = INT_MAX;
    for (const Check& check : checks) {
      if (fault.costs_check(check.id)) stage = std::min(stage, check.stage);
    }
    return std::tuple(!is_next, fault.code != Code::kPrototypeDiffers,
                      is_next && fault.place() != next->place(), stage);
  });
  // Each fault ends where the sum so far is rounded to, so the errors of rounding cannot add up.
  double sum = 0;
  double rounded = 0;
  for (ReportedFault& fault : faults) {
    for (const Cost& cost : fault.costs) sum += cost.points;
    const double end = &fault == &faults.back() ? max_score() - score() : sum;
    fault.points = std::max(0.0, to_hundredths(to_hundredths(end) - rounded));
    rounded += fault.points;
  }
}

void Selection::apply_to(Report& report) const {
  report.left_out += ranges::count_if(
      report.checks, [&](const Check& check) { return !takes(check) && check.needs_work(); });
  report.has_part_of_a_stage = ranges::any_of(report.checks, [&](const Check& check) {
    return !takes(check) && check.needs_work() &&
           ranges::any_of(report.checks, [&](const Check& other) {
             return takes(other) && other.stage == check.stage;
           });
  });
  std::erase_if(report.checks, [&](const Check& check) { return !takes(check); });
  for (ReportedFault& fault : report.faults)
    std::erase_if(fault.costs,
                  [&](const Cost& cost) { return report.find(cost.check) == nullptr; });
  std::erase_if(report.faults, [](const ReportedFault& fault) { return fault.costs.empty(); });
  report.lower_bound =
      ranges::any_of(report.checks, [&](const Check& check) { return report.may_be_low(check); });
  if (!report.lower_bound)
    std::erase_if(report.warnings, [](const Remark& one) { return one.explains_lower_bound(); });
  report.tally();
}

bool Selection::takes(const Check& check) const {
  return (with_hidden || !check.hidden) && (stage == 0 || check.stage == stage) &&
         (only.empty() || has(only, check.id.text()) || has(only, check.id.group()) ||
          has(only, check.id.part));
}

}  // namespace coursekit
