#include "gradebook/roster.h"

#include "base/error.h"
#include "base/pattern.h"
#include "base/source.h"
#include "gradebook/export.h"

namespace coursekit {
namespace {

constexpr size_t kMostRowsAboveTitles = 3;

std::optional<Roster> roster_under(const Csv& table, size_t title_row, const std::string& name) {
  Export file{table, title_row, {}, name};
  for (size_t at = title_row + 1; at < table.rows.size(); ++at) {
    if (!trim(join(table.rows[at], "")).empty()) file.body.push_back(at);
  }
  for (const auto read : {read_canvas_export, read_brightspace_export, read_blackboard_export,
                          read_moodle_worksheet}) {
    if (std::optional<Roster> roster = read(file)) return roster;
  }
  return std::nullopt;
}

}  // namespace

std::optional<double> read_grade(const std::string& cell) {
  const auto parts =
      search(without_digit_gaps(cell), R"(^(-?\d[\d.,]{0,12}?)(?:[.,](\d{0,20}))?$)");
  if (!parts) return std::nullopt;
  std::string whole = (*parts)[1];
  std::erase_if(whole, [](char c) { return !is_digit(c) && c != '-'; });
  return std::stod(whole + "." + (*parts)[2]);
}

Roster read_roster(const std::string& bytes, const std::string& name) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    fail("{}: this is a workbook or an archive. Export the grades as CSV.", name);
  const std::string text = decode_text(bytes);
  for (const char separator : {',', ';', '\t'}) {
    const Csv table = parse_csv(text, separator);
    for (size_t at = 0; at < std::min(table.rows.size(), kMostRowsAboveTitles); ++at) {
      std::optional<Roster> roster = roster_under(table, at, name);
      if (!roster) continue;
      require_whole(table, name);
      if (roster->students.empty())
        fail("{}: this export lists no student. Export the whole class.", name);
      roster->has_byte_order_mark = bytes.starts_with(kByteOrderMark);
      return *roster;
    }
  }
  fail(
      "{}: this is not a gradebook export of Canvas, Blackboard or Brightspace, nor a grading "
      "worksheet of Moodle. Give the file as the system saved it.",
      name);
}

GradeColumn choose_column(const Roster& roster, const std::string& title) {
  // A worksheet is of one assignment, whose title it does not have.
  const bool any = title.empty() || roster.system == Layout::kMoodle;
  // A column that cannot be filled still counts. It may be the one that the TA means.
  std::vector<GradeColumn> fitting;
  Strings titles;
  for (const GradeColumn& column : roster.columns) {
    if (!column.is_total) titles.push_back("`" + column.title + "`");
    if (same_name(column.title, trim(title))) {
      fitting = {column};
      break;
    }
    if (any ? !column.is_total : same_name(column.short_title, trim(title)))
      fitting.push_back(column);
  }
  if (titles.empty() && fitting.empty())
    fail(
        "the {} export has no column that takes points up to a stated maximum{}. Give the "
        "assignment points, and export it again.",
        name_of(roster.system), roster.columns.empty() ? "" : ", only calculated totals");
  if (fitting.size() != 1) {
    fail("{}. Name one with --column: {}.",
         any ? "the export has several columns of grades"
             : fmt::format("the export has {} `{}`",
                           fitting.empty() ? "no column" : "several columns", title),
         listed(titles, "or"));
  }
  const GradeColumn& column = fitting.front();
  if (!column.problem.empty()) fail("`{}` {}", column.title, column.problem);
  if (any && !column.doubt.empty()) fail("`{}` {}", column.title, column.doubt);
  return column;
}

}  // namespace coursekit
