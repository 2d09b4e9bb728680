#include "grade/adjust.h"

#include "base/error.h"
#include "base/pattern.h"
#include "base/source.h"
#include "grade/csv.h"

namespace coursekit {
namespace {

struct Table {
  std::vector<Strings> rows;
  size_t first_row = 0;
  size_t student = 0;
  size_t points = 1;
  size_t note = 2;
  size_t id = SIZE_MAX;
};

std::string cell_at(const Strings& row, size_t column) {
  return column < row.size() ? trim(replace_all(row[column], "\u00A0", " ")) : "";
}

size_t column_titled(const Strings& row, const Strings& titles) {
  for (size_t column = 0; column < row.size(); ++column) {
    if (has(titles, lower(cell_at(row, column)))) return column;
  }
  return SIZE_MAX;
}

std::optional<double> read_points(const std::string& cell) {
  const std::string text =
      replace_all(replace_all(replace_all(cell, "\u2212", "-"), "\u2013", "-"), ",", ".");
  const auto number = search(text, R"(^'?([-+]?(?:\d{1,6}(?:\.\d*)?|\.\d+))$)");
  if (!number) return std::nullopt;
  return std::stod((*number)[1]);
}

// The separator is the one that gives a row of titles, or else a row of marks.
Table read_table(const fs::path& file) {
  const std::string text = read_text(file);
  if (has(text, '\0')) fail("{}: this is not a CSV file. Save the sheet as CSV.", file.string());
  const auto version = search(text, R"((?i)^"?coursekit adjustments (\d+))");
  if (version && (*version)[1] != "1")
    fail("{}: this coursekit reads adjustments of version 1. Use a newer one.", file.string());
  for (const char separator : {',', ';', '\t'}) {
    const std::vector<Strings> rows = parse_csv(text, separator);
    for (size_t at = 0; at < rows.size(); ++at) {
      const Strings& row = rows[at];
      Table table{{},
                  at + 1,
                  column_titled(row, {"student", "name"}),
                  column_titled(row, {"points", "adjustment"}),
                  column_titled(row, {"note", "notes", "comment"}),
                  column_titled(row, {"id"})};
      if (std::min(table.student, table.id) == SIZE_MAX || table.points == SIZE_MAX) continue;
      table.rows = rows;
      return table;
    }
  }
  for (const char separator : {'\t', ';', ','}) {
    const std::vector<Strings> rows = parse_csv(text, separator);
    if (!rows.empty() && read_points(cell_at(rows.front(), 1))) return {rows};
  }
  if (trim(text).empty()) return {};
  fail("{}: there is no row of titles. Add one with student, points and note.", file.string());
}

// Letter case is ignored in any script, and so is the quote that guards a cell in grades.csv.
bool names(const std::string& cell, const std::string& name) {
  return !name.empty() && (same_name(name, cell) || cell == as_text_cell(name));
}

size_t find_student(const std::string& cell, const std::vector<Submission>& students,
                    const std::string& where) {
  std::vector<size_t> found;
  Strings known;
  for (size_t at = 0; at < students.size(); ++at) {
    const Submission& submission = students[at];
    if (names(cell, submission.student) || names(cell, submission.id) || cell == submission.slug)
      found.push_back(at);
    known.push_back(submission.student);
  }
  if (found.empty())
    fail("{}: there is no student `{}` in this download. {}", where, cell, suggestion(cell, known));
  if (found.size() == 1) return found.front();
  Strings ids;
  for (const size_t at : found) ids.push_back(students[at].slug);
  fail("{}: `{}` could be {} students. Write {} instead.", where, cell, found.size(),
       listed(ids, "or"));
}

}  // namespace

std::vector<Adjustment> read_adjustments(const fs::path& file,
                                         const std::vector<Submission>& students) {
  const Table table = read_table(file);
  std::vector<Adjustment> adjustments(students.size());
  for (size_t at = table.first_row; at < table.rows.size(); ++at) {
    const Strings& row = table.rows[at];
    if (trim(join(row, "")).empty()) continue;
    const std::string where = fmt::format("{}: row {}", file.string(), at + 1);
    const std::string who = cell_at(row, cell_at(row, table.id).empty() ? table.student : table.id);
    Adjustment& adjustment = adjustments[find_student(who, students, where)];
    const std::string points = cell_at(row, table.points);
    const std::optional<double> value = points.empty() ? 0 : read_points(points);
    if (!value)
      fail("{}: `{}` is not a number of points. Write one such as 2 or -1.5.", where, points);
    if (search(cell_at(row, table.points + 1), R"(^\d+$)") && table.points + 1 != table.id) {
      fail("{}: is this {},{} points? Write a decimal point, or put the number in quotes.", where,
           points, row[table.points + 1]);
    }
    adjustment.points += *value;
    adjustment.note = trim(adjustment.note + " " + cell_at(row, table.note));
  }
  return adjustments;
}

}  // namespace coursekit
