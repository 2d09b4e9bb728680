#include "gradebook/import.h"

#include <set>

namespace coursekit {

std::string grade_cell(const GradeColumn& column, double share) {
  return replace_all(points_text(share * column.maximum), ".", std::string(1, column.decimal_mark));
}

std::string import_csv(const Roster& roster, const GradeColumn& column,
                       const std::map<size_t, ImportedGrade>& grades, bool with_comments) {
  std::set<size_t> kept(roster.kept_columns.begin(), roster.kept_columns.end());
  kept.insert(column.at);
  // Canvas and Moodle take the separator of the TA's locale. A .csv for the others has commas.
  const bool local = roster.system == Layout::kCanvas || roster.system == Layout::kMoodle;
  const char separator = local && roster.table.separator == ';' ? ';' : ',';
  const auto line = [&](Strings row, const Strings& more) {
    row.resize(std::max(row.size(), *kept.rbegin() + 1));
    Strings cells;
    for (const size_t at : kept) cells.push_back(row[at]);
    if (with_comments) append(cells, more);
    return csv_line(cells, separator, roster.system == Layout::kBlackboard);
  };

  std::string text(roster.has_byte_order_mark ? kByteOrderMark : "");
  for (const size_t at : roster.head_rows)
    text += line(roster.table.rows[at],
                 {"Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format"});
  for (const auto& [at, grade] : grades) {
    Strings row = roster.table.rows[at];
    row.resize(std::max(row.size(), column.at + 1));
    for (size_t other = 0; other < row.size(); ++other) {
      // A dash alone is no formula, and is Moodle's word for "never".
      if (!has(roster.key_columns, other) && row[other] != "-")
        row[other] = as_text_cell(row[other]);
    }
    row[column.at] = grade_cell(column, grade.share);
    const std::string comment = replace_all(markup_escaped(grade.comment), "\n", "<br>");
    text += line(row, {"", "SMART_TEXT", as_text_cell(comment), "SMART_TEXT"});
  }
  return text;
}

}  // namespace coursekit
