#include "grade/row.h"

#include <fmt/format.h>

#include <array>

#include "grade/flags.h"
#include "grade/mistakes.h"

namespace coursekit {
namespace {

size_t gravity(Status status) {
  constexpr std::array kMildestFirst{Status::kSkipped, Status::kPass, Status::kBlocked,
                                     Status::kMissing, Status::kFail};
  return ranges::find(kMildestFirst, status) - kMildestFirst.begin();
}

std::vector<Cell> cells_of(const Report& report, const std::vector<Column>& columns) {
  std::vector<Cell> cells(columns.size());
  for (const Check& check : report.checks) {
    Cell& cell =
        cells.at(ranges::find(columns, column_of(check), &Column::title) - columns.begin());
    cell.score += check.score;
    cell.max_score += check.max_score;
    if (gravity(check.status) > gravity(cell.status)) cell.status = check.status;
  }
  return cells;
}

WeighedMark weigh(const CountedMark& counted, const Report* report, const ClassResult& result) {
  const Mark& mark = counted.mark;
  WeighedMark weighed{counted, mark.percent ? mark.points * result.max_score / 100 : mark.points};
  if (mark.percent)
    weighed.text = fmt::format("{}% of the {} points. ", signed_points(mark.points),
                               points_text(result.max_score));
  const std::optional<CheckId> id = parse_check_id(mark.check);
  if (!mark.check.empty()) {
    const Check* check = report != nullptr && id ? report->find(*id) : nullptr;
    const double most = check != nullptr ? check->max_score : 0;
    const double score = std::min(mark.percent ? mark.points * most / 100 : mark.points, most);
    const double earned = check != nullptr ? check->score : 0;
    weighed.worth = score - earned;
    weighed.text = fmt::format("`{}` is set to {} of {}, from {}. ", mark.check, points_text(score),
                               points_text(most), points_text(earned));
  }
  weighed.text = trim(weighed.text + mark.note);
  return weighed;
}

Outcome outcome_of(const Handin* handin, const Report* report) {
  if (handin == nullptr) return Outcome::kNotHandedIn;
  if (report == nullptr) return Outcome::kError;
  const auto is_refused = [](const Check& check) {
    return check.blocked_by && check.blocked_by->aspect == Aspect::kCompile;
  };
  if (!handin->judged_file().empty())
    return report->compile_error || ranges::all_of(report->checks, is_refused)
               ? Outcome::kDoesNotCompile
               : Outcome::kGraded;
  return handin->problem.empty() ? Outcome::kNoFile : Outcome::kUnreadable;
}

}  // namespace

std::string_view name_of(Outcome outcome) {
  constexpr std::array kNames{"graded", "does-not-compile", "no-file", "unreadable",
                              "error",  "not-handed-in"};
  return kNames.at(static_cast<size_t>(outcome));
}

std::string Cell::text() const {
  return max_score > 0 ? points_text(score) : std::string(name_of(status));
}

double Row::adjustment() const {
  double sum = 0;
  for (const WeighedMark& mark : marks) sum += mark.worth;
  return sum;
}

std::string Row::adjustment_note() const {
  Strings texts;
  for (const WeighedMark& mark : marks) {
    if (!mark.text.empty())
      texts.push_back(mark.mark.line > 0
                          ? fmt::format("Line {}: {}", mark.mark.place().words(), mark.text)
                          : mark.text);
  }
  return join(texts, " ");
}

bool Row::has_score() const {
  if (outcome != Outcome::kNotHandedIn) return outcome != Outcome::kError;
  // A deduction that a whole class is given makes no score of nothing.
  return ranges::any_of(
      marks, [](const WeighedMark& one) { return one.mark.has_points && one.mark.points >= 0; });
}

double Row::score() const {
  return std::max(0.0, checked_score + adjustment());
}

std::string Row::score_text() const {
  return has_score() ? points_text(score()) : "";
}

std::string column_of(const Check& check) {
  return check.id.group() + (check.id.is_of_function() ? "" : "s");
}

std::string signed_points(double points) {
  return (points >= 0.005 ? "+" : "") + points_text(points);
}

Row row_of(const Person& person, const Report* report, const std::string& problem,
           const ClassResult& result) {
  Row row{.person = person, .outcome = outcome_of(person.handin, report), .failure = problem};
  if (person.handin != nullptr) row.notes = person.handin->notes;
  if (person.part == Part::kMember)
    row.notes.push_back(fmt::format("The work of the group {}.", person.handin->label.student));
  if (person.handin != nullptr && person.handin->is_patched())
    row.notes.emplace_back("A TA's mended copy was graded.");
  if (report != nullptr) {
    row.checked_score = report->score();
    row.cells = cells_of(*report, result.columns);
    row.mistakes = mistakes_in(*report);
    for (const Mark& mark : all_marks(*result.record, person.owner)) {
      const std::optional<CheckId> id = parse_check_id(mark.check);
      if (const Check* check = id ? report->find(*id) : nullptr)
        row.check_scores[mark.check] = {check->score, check->max_score};
    }
  }
  const Tally tally =
      result.only.empty() ? tally_of(person, *result.record, result.versions) : Tally{};
  for (const CountedMark& mark : tally.marks) row.marks.push_back(weigh(mark, report, result));
  flag_row(row, report, tally.flags, result);
  return row;
}

}  // namespace coursekit
