#include "grade/row.h"

#include <array>

namespace coursekit {
namespace {

size_t gravity(Status status) {
  constexpr std::array kMildestFirst{Status::kSkipped, Status::kPass, Status::kBlocked,
                                     Status::kMissing, Status::kFail};
  return ranges::find(kMildestFirst, status) - kMildestFirst.begin();
}

}  // namespace

std::string_view name_of(Outcome outcome) {
  constexpr std::array kNames{"graded", "does-not-compile", "no-file", "unreadable", "error"};
  return kNames.at(static_cast<size_t>(outcome));
}

std::string Cell::text() const {
  return max_score > 0 ? points_text(score) : std::string(name_of(status));
}

double Row::score() const {
  return std::max(0.0, checked_score + adjustment.points);
}

std::string Row::score_text() const {
  return outcome == Outcome::kError ? "" : points_text(score());
}

std::string column_of(const Check& check) {
  return check.id.is_of_function() ? check.id.name : check.id.group() + "s";
}

void fill_cells(const Report& report, const Strings& columns, Row& row) {
  row.checked_score = report.score();
  row.cells.resize(columns.size());
  for (const Check& check : report.checks) {
    Cell& cell = row.cells.at(ranges::find(columns, column_of(check)) - columns.begin());
    cell.score += check.score;
    cell.max_score += check.max_score;
    if (gravity(check.status) > gravity(cell.status)) cell.status = check.status;
  }
  for (const ReportedFault& fault : report.faults) {
    const Check* origin = report.find(fault.origin);
    if (origin == nullptr || origin->status != Status::kFail) continue;
    const CommonMistake mistake{origin->id.text(), fault.hint.empty() ? origin->title : fault.hint};
    if (!has(row.mistakes, mistake)) row.mistakes.push_back(mistake);
  }
}

}  // namespace coursekit
