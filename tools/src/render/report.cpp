#include "render/report.h"

#include <array>
#include <cmath>

namespace coursekit {
namespace {

double total(const std::vector<Check>& checks, double Check::*points) {
  double sum = 0;
  for (const Check& check : checks) sum += check.*points;
  return std::round(sum * 100) / 100;
}

}  // namespace

std::string_view name_of(Status status) {
  constexpr std::array kNames{"pass", "fail", "missing", "blocked", "skipped"};
  return kNames.at(static_cast<size_t>(status));
}

void Check::settle(Status verdict, std::string words) {
  status = verdict;
  message = std::move(words);
  if (status == Status::kSkipped) max_score = 0;
  score = status == Status::kPass ? max_score : 0;
}

void Check::block(const std::string& other, std::string words) {
  settle(Status::kBlocked, std::move(words));
  blocked_by = other;
}

Check new_check(std::string id, std::string title, int stage, double points) {
  Check check;
  check.id = std::move(id);
  check.title = std::move(title);
  check.stage = stage;
  check.max_score = points;
  return check;
}

double Report::score() const {
  return total(checks, &Check::score);
}

double Report::max_score() const {
  return total(checks, &Check::max_score);
}

bool Report::needs_work() const {
  return ranges::any_of(checks, [](const Check& check) { return check.needs_work(); });
}

const Check* Report::find(const std::string& id) const {
  return first(checks, [&](const Check& check) { return check.id == id; });
}

const Check* Report::next_step() const {
  const Check* step = nullptr;
  for (const Check& check : checks) {
    if (check.needs_work() && (step == nullptr || check.stage < step->stage)) step = &check;
  }
  for (size_t hops = 0; step != nullptr && hops < checks.size(); ++hops) {
    const Check* cause = find(step->blocked_by);
    if (cause == nullptr || !cause->needs_work()) break;
    step = cause;
  }
  return step;
}

void Selection::apply_to(Report& report) const {
  std::erase_if(report.checks, [&](const Check& check) { return !takes(check); });
}

bool Selection::takes(const Check& check) const {
  const auto names_it = [&](const std::string& id) {
    return check.id == id || check.id.starts_with(id + ".");
  };
  return (stage == 0 || check.stage == stage) && (only.empty() || ranges::any_of(only, names_it));
}

}  // namespace coursekit
