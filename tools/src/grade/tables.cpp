#include <fmt/chrono.h>

#include "grade/outputs.h"
#include "gradebook/import.h"

namespace coursekit {

namespace {

bool has_adjustment(const Row& row) {
  return row.person.handin != nullptr || !row.marks.empty();
}

CopiedRow as_written(const Row& row, const ClassRecord& record) {
  CopiedRow copied{row.person.version(),
                   row.has_score() ? std::optional(row.score()) : std::nullopt,
                   has_adjustment(row) ? std::optional(row.adjustment()) : std::nullopt,
                   note_digest(row.adjustment_note()),
                   {}};
  for (const Mark& mark : current_marks(all_marks(record, row.person.owner)))
    copied.marks.push_back(mark.id);
  return copied;
}

std::string tasks_text(const Row& row) {
  Strings sentences;
  for (const Flag& flag : row.flags) append(sentences, {problem_of(flag), next_step_of(flag)});
  if (row.has_score() && !row.held.empty())
    sentences.emplace_back("The score is left out of the import.");
  return join(sentences, " ");
}

}  // namespace

std::string grades_csv(const ClassResult& result) {
  Strings titles{"student", "id", "status", "late", "score"};
  for (const Column& column : result.columns) titles.push_back(column.title);
  append(titles,
         {"adjustment", "adjustment_note", "needs_a_person", "notes", "file", kCopiedRowTitle});
  std::string text = std::string(kByteOrderMark) + csv_line(titles);
  for (const Row& row : result.rows) {
    const Handin* handin = row.person.handin;
    Strings cells{as_text_cell(row.person.student), as_text_cell(row.person.id),
                  std::string(name_of(row.outcome)), row.is_late() ? "yes" : "no",
                  row.score_text()};
    for (size_t at = 0; at < result.columns.size(); ++at)
      cells.push_back(row.cells.empty() ? "" : row.cells[at].text());
    append(cells, {has_adjustment(row) ? points_text(row.adjustment()) : "",
                   as_text_cell(row.adjustment_note()), as_text_cell(tasks_text(row)),
                   as_text_cell(join(row.notes, " ")),
                   as_text_cell(handin != nullptr ? handin->entry : ""),
                   copied_row_cell(as_written(row, *result.record))});
    text += csv_line(cells);
  }
  return text;
}

std::string gradebook_csv(const ClassResult& result, bool with_comments) {
  std::map<size_t, ImportedGrade> grades;
  for (const Row& row : result.rows) {
    if (row.person.roster_row != nullptr && row.goes_to_the_system())
      grades[row.person.roster_row->row] = {row.score() / result.max_score, row.comment};
  }
  return import_csv(*result.roster, result.roster_column, grades, with_comments);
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
  for (const Handin& handin : result.record->handins) add(handin.label.student, handin.unused);
  return text;
}

std::string changes_csv(const ClassResult& result, const std::string& so_far) {
  std::string text = so_far.empty()
                         ? std::string(kByteOrderMark) +
                               csv_line({"when", "student", "id", "before", "after", "why"})
                         : so_far;
  const std::string now = fmt::format("{:%Y-%m-%d %H:%M} UTC", fmt::gmtime(std::time(nullptr)));
  for (const Change& change : result.changes)
    text += csv_line({now, as_text_cell(change.student), as_text_cell(change.id), change.before,
                      change.after, as_text_cell(change.in_full())});
  return text;
}

}  // namespace coursekit
