#include "grade/csv.h"
#include "grade/outputs.h"

namespace coursekit {

std::string grades_csv(const ClassResult& result) {
  Strings titles{"student", "id", "status", "late", "score"};
  append(titles, result.columns);
  append(titles, {"adjustment", "adjustment_note", "needs_a_person", "notes", "file"});
  std::string text = std::string(kByteOrderMark) + csv_line(titles);
  for (const Row& row : result.rows) {
    Strings cells{as_text_cell(row.student), as_text_cell(row.id),
                  std::string(name_of(row.outcome)), row.late ? "yes" : "no", row.score_text()};
    for (size_t at = 0; at < result.columns.size(); ++at)
      cells.push_back(row.cells.empty() ? "" : row.cells[at].text());
    append(cells, {points_text(row.adjustment.points), as_text_cell(row.adjustment.note),
                   as_text_cell(join(row.flags, " ")), as_text_cell(join(row.notes, " ")),
                   as_text_cell(row.entry)});
    text += csv_line(cells);
  }
  return text;
}

std::string canvas_csv(const ClassResult& result, const std::string& column_title) {
  std::string text = csv_line({"Student", "ID", "Section", column_title}) +
                     csv_line({"Points Possible", "", "", points_text(result.max_score)});
  for (const Row& row : result.rows) {
    if (!row.id.empty())
      text += csv_line({as_text_cell(row.student), row.id, "", row.score_text()});
  }
  return text;
}

std::string unused_csv(const ClassResult& result) {
  std::string text = std::string(kByteOrderMark) + csv_line({"student", "entry", "reason"});
  const auto add = [&](const std::string& student, const std::vector<Unused>& entries) {
    for (const Unused& unused : entries) {
      text += csv_line(
          {as_text_cell(student), as_text_cell(unused.entry), as_text_cell(unused.reason)});
    }
  };
  add("", result.unused);
  for (const Row& row : result.rows) add(row.student, row.unused);
  return text;
}

}  // namespace coursekit
