#include "gradebook/export.h"

#include <numeric>

#include "base/error.h"
#include "base/pattern.h"

namespace coursekit {
namespace {

// The number's value in a locale that has this decimal mark, if that locale could write it.
std::optional<double> value_with_mark(const std::string& number, char mark) {
  const std::string thousands = mark == '.' ? "," : ".";
  const auto parts = search(
      without_digit_gaps(number),
      fmt::format(R"(^(\d{{1,12}}|[1-9]\d{{0,2}}(?:[{}]\d{{3}}){{1,3}})(?:[{}](\d{{1,20}}))?$)",
                  thousands, mark));
  if (!parts) return std::nullopt;
  return std::stod(replace_all((*parts)[1], thousands, "") + "." + (*parts)[2]);
}

}  // namespace

Strings Export::cells(size_t at) const {
  Strings found;
  for (const size_t row : body) found.push_back(cell(row, at));
  return found;
}

Strings Export::filled(size_t row, const std::vector<size_t>& columns) const {
  Strings found;
  for (const size_t at : columns) found.push_back(cell(row, at));
  std::erase(found, "");
  return found;
}

Roster Export::roster(Layout system) const {
  return {.system = system, .table = table, .head_rows = {title_row}};
}

void Export::refuse_stray(size_t row) const {
  fail(
      "{}: row {}: this is not a student's row as the system writes one. Delete it, or export the "
      "grades again.",
      name, row + 1);
}

RosterRow Export::roster_row(size_t row, const std::string& student, const Strings& ids) const {
  if (ids.empty() || search(ids.front(), R"(^\d[.,]\d+E\+\d+$)"))
    fail(
        "{}: row {}: this student's id is missing, or a spreadsheet has rounded it. Export the "
        "grades again, and do not save over the file.",
        name, row + 1);
  return {row, student, ids.front(), ids};
}

std::vector<size_t> columns_before(size_t end) {
  std::vector<size_t> columns(end);
  std::iota(columns.begin(), columns.end(), 0);
  return columns;
}

std::string without_digit_gaps(std::string number) {
  replace_matches(number, R"([\p{Zs}'’])", "", true);
  return number;
}

std::set<char> decimal_marks_in(const Strings& cells) {
  std::set<char> marks;
  for (const std::string& cell : cells) {
    const bool point = value_with_mark(cell, '.').has_value();
    if (point != value_with_mark(cell, ',').has_value()) marks.insert(point ? '.' : ',');
  }
  return marks;
}

void set_maximum(GradeColumn& column, const std::string& maximum, const std::set<char>& marks) {
  const std::optional<double> with_point = value_with_mark(maximum, '.');
  const std::optional<double> with_comma = value_with_mark(maximum, ',');
  const std::set<char> own = decimal_marks_in({maximum});
  const std::set<char>& shown = own.empty() ? marks : own;
  if (shown.size() == 1) column.decimal_mark = *shown.begin();
  column.maximum = (column.decimal_mark == '.' ? with_point : with_comma).value_or(0);

  if (maximum.empty()) {
    column.problem = "states no maximum. Give it points, and export it again.";
  } else if (!with_point && !with_comma) {
    column.problem = fmt::format(
        "has the maximum `{}`, which cannot be read as a number. Export it again, and do not save "
        "over the file.",
        maximum);
  } else if (shown.size() != 1 && with_point != with_comma) {
    column.problem = fmt::format(
        "has the maximum `{}`, which may be {} or {}, and the export does not show which. Enter "
        "one grade with decimals, such as a half, and export it again.",
        maximum, with_point.value_or(0), with_comma.value_or(0));
  } else if (column.maximum <= 0) {
    column.problem =
        "is worth no points, so no score can be scaled to it. Give it points, and export it again.";
  }
}

}  // namespace coursekit
