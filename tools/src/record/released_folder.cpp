// A grade folder of version 1 kept no record, but its tables and sources say the same.
#include "base/error.h"
#include "base/pattern.h"
#include "base/source.h"
#include "gradebook/roster.h"
#include "record/folder.h"
#include "record/merge.h"

namespace coursekit {
namespace {

// It may have been opened and saved in a spreadsheet since.
Csv released_table(const fs::path& file, const std::string& title) {
  for (const char separator : {',', ';', '\t'}) {
    Csv table = parse_csv(read_text(file), separator);
    if (table.rows.empty() || column_titled(table.rows.front(), {title}) == SIZE_MAX) continue;
    require_whole(table, file);
    return table;
  }
  fail(
      "{} has lost its column `{}`, so this folder's class cannot be read. Restore it, or grade "
      "into a new folder.",
      file.string(), title);
}

Layout released_layout(const fs::path& folder) {
  const std::string page =
      fs::exists(folder / "index.html") ? read_file(folder / "index.html") : "";
  for (const Layout layout : {Layout::kMoodle, Layout::kBlackboard, Layout::kBrightspace,
                              Layout::kCanvas, Layout::kAutograder}) {
    if (contains(page, "read as: " + name_of(layout))) return layout;
  }
  return fs::exists(folder / "canvas.csv") ? Layout::kCanvas : Layout::kPlain;
}

void restore_label(Layout layout, Handin& handin) {
  for (const std::string& part : split(handin.entry, '/')) {
    const std::optional<Label> label = read_label(layout, part);
    if (!label || (layout == Layout::kCanvas && label->id != handin.label.id)) continue;
    handin.label.system_name = label->system_name;
    handin.label.attempt = label->attempt;
    handin.upload = label->file;
    return;
  }
}

}  // namespace

ClassRecord read_released_folder(const GradeFolder& folder) {
  const fs::path& path = folder.path();
  if (!fs::exists(path / "grades.csv")) return {};  // its first run was stopped
  const Csv table = released_table(path / "grades.csv", "adjustment_note");
  ClassRecord record{.layout = released_layout(path)};
  std::vector<LastRow> last_rows;
  for (size_t at = 1; at < table.rows.size(); ++at) {
    const auto cell = [&](const char* title) {
      return from_text_cell(cell_at(table.rows[at], column_titled(table.rows.front(), {title})));
    };
    if (cell("status").empty()) continue;
    Handin& handin = record.handins.emplace_back();
    handin.label = {.student = cell("student"), .id = cell("id"), .late = cell("late") == "yes"};
    handin.entry = cell("file");
    handin.stray = contains(cell("needs_a_person"), "Whose is it?");
    restore_label(record.layout, handin);
    if (cell("status") == "unreadable") handin.problem = cell("needs_a_person");
    // The checker's own flags come back with its verdict.
    if (search(
            cell("needs_a_person"),
            "^(Several programs|The latest attempt|Another file|The file is the|The file's name)"))
      handin.flags.push_back({FlagKind::kOther, {cell("needs_a_person")}});
    if (!cell("notes").empty()) handin.notes.push_back(cell("notes"));
    const double adjustment = read_grade(cell("adjustment")).value_or(0);
    last_rows.push_back({cell("student"), cell("id"), replace_all(cell("score"), ",", "."),
                         read_grade(cell("score")).value_or(0) - adjustment, adjustment,
                         cell("adjustment_note")});
  }

  name_new_handins(record);
  for (size_t at = 0; at < last_rows.size(); ++at) {
    Handin& handin = record.handins[at];
    const fs::path source = path / "sources" / handin.slug / folder.source_name();
    if (!handin.entry.empty() && !fs::exists(source))
      fail("{} lists `{}`, but {} is missing. Restore it, or grade into a new folder.",
           (path / "grades.csv").string(), handin.label.student, source.string());
    if (!handin.entry.empty()) handin.file = folder.keep(read_file(source));
    LastRow& last_row = record.last_rows[handin.owner] = last_rows[at];
    last_row.version = handin.version();
    if (last_row.adjustment != 0 || !last_row.note.empty())
      record.marks[handin.owner] = {{.has_points = true,
                                     .points = last_row.adjustment,
                                     .note = last_row.note,
                                     .submission = handin.version()}};
    record.slugs.push_back(handin.slug);
  }
  if (fs::exists(path / "canvas.csv"))
    record.column = cell_at(released_table(path / "canvas.csv", "section").rows.front(), 3);
  if (record.column + ".cpp" == folder.source_name()) record.column.clear();
  if (!fs::exists(path / "unused.csv")) return record;
  for (const Strings& row : released_table(path / "unused.csv", "reason").rows) {
    // That table has no ids, so the files of two namesakes cannot be told apart.
    const auto is_theirs = [&](const Handin& handin) {
      return handin.label.student == from_text_cell(cell_at(row, 0));
    };
    if (ranges::count_if(record.handins, is_theirs) == 1)
      ranges::find_if(record.handins, is_theirs)
          ->unused.push_back({from_text_cell(cell_at(row, 1)), cell_at(row, 2)});
  }
  return record;
}

}  // namespace coursekit
