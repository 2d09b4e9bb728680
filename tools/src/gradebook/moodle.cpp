// Moodle's offline grading worksheet. It is in the TA's language, so where a title is not known, a
// column is known by its cells and its place. The order is: identifier, name and identity fields
// (unless marking is blind), status, group, marker, grade, maximum, workflow state, whether the
// grade can be changed, date of the submission, online text, date of the grade, comments.
#include <map>

#include "base/pattern.h"
#include "gradebook/export.h"

namespace coursekit {
namespace {

// Any but `status` may be SIZE_MAX.
struct WorksheetColumns {
  size_t status = 0;
  size_t grade = SIZE_MAX;
  size_t maximum = SIZE_MAX;
  size_t changeable = SIZE_MAX;
  size_t submitted_at = SIZE_MAX;
  size_t graded_at = SIZE_MAX;
};

// Moodle joins the state, the lateness and its other remarks with this.
constexpr std::string_view kStatusJoint = " - ";

std::string state_in(const std::string& status) {
  return status.substr(0, status.find(kStatusJoint));
}

bool is_moodle_date(const std::string& cell) {
  constexpr size_t kLongest = 100;
  return cell.size() <= kLongest && !has(cell, '\n') && search(cell, R"(\d\D+\d+\D+\d)");
}

bool holds_dates(const Export& file, size_t at) {
  return ranges::all_of(file.cells(at), [](const std::string& cell) {
    return from_text_cell(cell) == "-" || is_moodle_date(cell);
  });
}

// The nearest column before a column of dates that has one number in every row. Comments and
// online text come later, so a number there is never taken for it.
size_t find_worksheet_maximum(const Export& file) {
  if (file.column({"scale", "maximum grade"}) != SIZE_MAX) return file.column({"maximum grade"});
  for (size_t date = 4; date < file.titles().size(); ++date) {
    if (!holds_dates(file, date)) continue;
    for (size_t at = date - 1; at >= 3 && at + 3 >= date; --at) {
      const Strings cells = file.cells(at);
      if (has(cells.front(), '\n')) return SIZE_MAX;  // the items of a scale
      if (read_grade(cells.front()) && ranges::count(cells, cells.front()) == std::ssize(cells))
        return at;
    }
  }
  return SIZE_MAX;
}

void find_worksheet_dates(const Export& file, WorksheetColumns& columns) {
  columns.submitted_at = file.column({"last modified (submission)"});
  columns.graded_at = file.column({"last modified (grade)"});
  if (columns.graded_at != SIZE_MAX || columns.maximum == SIZE_MAX) return;
  std::vector<size_t> dates;
  for (size_t at = columns.maximum + 1; at < file.titles().size(); ++at) {
    if (at != columns.submitted_at && holds_dates(file, at)) dates.push_back(at);
  }
  // Comments may be all dashes too, but their title has no parentheses.
  const auto is_bare = [&](size_t at) { return !search(file.titles()[at], "[(（]"); };
  if (!ranges::all_of(dates, is_bare)) std::erase_if(dates, is_bare);
  if (dates.empty() || dates.size() > 2) return;
  columns.graded_at = dates.back();
  if (dates.size() == 2) columns.submitted_at = dates.front();
}

bool has_submission(const Export& file, const WorksheetColumns& columns, size_t row) {
  if (columns.submitted_at != SIZE_MAX) return is_moodle_date(file.cell(row, columns.submitted_at));
  return !search(file.cell(row, columns.status), "^(No submission|Keine Abgabe)");
}

// From 0, for a column that cannot be the status.
int likeness_to_status(const Export& file, const WorksheetColumns& columns, size_t at) {
  constexpr size_t kStates = 4;  // none, draft, submitted and reopened
  std::map<std::string, bool> submitted_by_state;
  size_t joined = 0;
  for (const size_t row : file.body) {
    const std::string cell = file.cell(row, at);
    const bool submitted = is_moodle_date(file.cell(row, columns.submitted_at));
    if (cell.empty() || has(cell, '@') ||
        submitted_by_state.emplace(state_in(cell), submitted).first->second != submitted)
      return 0;
    if (contains(cell, kStatusJoint)) ++joined;
  }
  if (submitted_by_state.size() > kStates) return 0;
  const bool repeats = submitted_by_state.size() < file.body.size();
  const bool some_say_more = joined > 0 && joined < file.body.size();
  // The second column is the name, unless marking is blind.
  return (at == 1 ? 1 : 2) + (repeats ? 2 : 0) + (some_say_more ? 4 : 0);
}

size_t find_worksheet_status(const Export& file, const WorksheetColumns& columns) {
  const size_t titled = file.column({"status", "estado", "estat", "statut", "stato"});
  if (titled != SIZE_MAX) return titled;
  size_t best = columns.grade == 2 ? 1 : 2;
  int most = 0;
  for (size_t at = 1; at < std::min(columns.grade, file.titles().size()); ++at) {
    const int likeness = likeness_to_status(file, columns, at);
    // Of two that are alike, the later is the group or the marker.
    if (likeness > most) best = at;
    most = std::max(most, likeness);
  }
  return best;
}

WorksheetColumns find_worksheet_columns(const Export& file) {
  WorksheetColumns columns;
  columns.maximum = find_worksheet_maximum(file);
  if (columns.maximum != SIZE_MAX)
    columns.grade =
        file.column({"grade"}) == SIZE_MAX ? columns.maximum - 1 : file.column({"grade"});
  find_worksheet_dates(file, columns);
  columns.changeable = file.column({"grade can be changed"});
  const size_t first_date = std::min(columns.submitted_at, columns.graded_at);
  if (columns.changeable == SIZE_MAX && first_date != SIZE_MAX && first_date - 1 > columns.maximum)
    columns.changeable = first_date - 1;
  columns.status = find_worksheet_status(file, columns);
  return columns;
}

// An import replaces each comment with the cell's, and online text is a student's own writing.
std::vector<size_t> columns_to_import(const Export& file, const WorksheetColumns& columns) {
  if (columns.graded_at == SIZE_MAX || columns.maximum == SIZE_MAX) return {0};
  std::vector<size_t> kept = columns_before(std::min(columns.submitted_at, columns.graded_at) + 1);
  if (!has(kept, columns.graded_at)) kept.push_back(columns.graded_at);
  for (const char* title : {"feedback comments", "online text"})
    std::erase(kept, file.column({title}));
  return kept;
}

// Lateness comes second, and is a length of time in every language. The only other remark with
// digits for one who handed in is an extension, which has a year.
bool says_late(const std::string& status) {
  const size_t joint = status.find(kStatusJoint);
  if (joint == std::string::npos) return false;
  const std::string second = state_in(status.substr(joint + kStatusJoint.size()));
  return ranges::any_of(second, is_digit) && !search(second, R"(\d{4})");
}

bool says_draft(const std::string& status) {
  return search(status,
                "^(Draft|Entwurf|Borrador|Brouillon|Rascunho|Bozza|Esborrany|Kladwerk|Taslak|"
                "Bản nháp|草稿)")
      .has_value();
}

bool says_submitted(const std::string& status) {
  return has(Strings{"Submitted for grading", "Zur Bewertung abgegeben", "Enviado para calificar",
                     "Submetido para avaliação", "S'ha tramès per a qualificar",
                     "Opdracht ingestuurd om te beoordelen", "Not verilmesi için gönderildi",
                     "Đã nộp để chấm điểm", "已经提交等待评分"},
             state_in(status));
}

bool says_no(const std::string& cell) {
  return has(Strings{"no",    "nein",  "non",   "nee", "não", "nej", "nei",    "ei",
                     "nie",   "ne",    "nem",   "nu",  "нет", "ні",  "не",     "όχι",
                     "hayır", "không", "tidak", "否",  "لا",  "לא",  "いいえ", "아니오"},
             lower(cell));
}

void read_statuses(const Export& file, const WorksheetColumns& columns,
                   std::vector<RosterRow>& roster_rows) {
  std::map<std::string, std::vector<RosterRow*>> by_wording;
  for (RosterRow& roster_row : roster_rows) {
    const Strings& row = file.table.rows[roster_row.row];
    if (columns.status < row.size()) roster_row.status = row[columns.status];
    roster_row.locked = says_no(file.cell(roster_row.row, columns.changeable));
    if (!has_submission(file, columns, roster_row.row)) continue;
    std::string wording =
        replace_all(file.cell(roster_row.row, columns.status), " – ", kStatusJoint);
    roster_row.draft = says_draft(wording);
    roster_row.late = says_late(wording);
    std::erase_if(wording, is_digit);
    by_wording[wording].push_back(&roster_row);
  }
  for (const auto& group : by_wording) {
    const bool is_commonest = ranges::all_of(by_wording, [&](const auto& other) {
      return &other == &group || other.second.size() < group.second.size();
    });
    if (is_commonest || says_draft(group.first) || says_submitted(group.first)) continue;
    for (RosterRow* roster_row : group.second) roster_row->unusual_status = true;
  }
}

GradeColumn worksheet_grades(const Export& file, const WorksheetColumns& columns) {
  const std::string title = cell_at(file.titles(), columns.grade);
  const std::string maximum = file.cell(file.body.front(), columns.maximum);
  GradeColumn column{columns.grade, title, title};
  // Moodle puts nothing between thousands, so any mark is the decimal one.
  set_maximum(column, maximum, {has(maximum, ',') ? ',' : '.'});
  column.mark_is_assumed =
      ranges::all_of(maximum, is_digit) && file.column({"maximum grade"}) == SIZE_MAX;
  if (columns.graded_at == SIZE_MAX)
    column.problem =
        "cannot be imported without the column `Last modified (grade)`, which was not found. "
        "Download the worksheet again, and do not save over it.";
  return column;
}

}  // namespace

std::optional<Roster> read_moodle_worksheet(const Export& file) {
  if (file.filled(file.title_row, columns_before(5)).size() < 5) return std::nullopt;
  if (file.body.empty() && file.column({"identifier"}) == 0) return file.roster(Layout::kMoodle);
  const auto identifier = [&](size_t row) {
    return search(file.cell(row, 0), R"(^(\pL\D*?) ?(\d+)$)").value_or(Strings(3));
  };
  // Most rows begin with the same word for "Participant", so the middle one does.
  const std::string prefix =
      file.body.empty() ? "" : identifier(file.body[file.body.size() / 2])[1];
  const auto is_stray = [&](size_t row) { return identifier(row)[1] != prefix; };
  if (prefix.empty() || 2 * ranges::count_if(file.body, is_stray) >= std::ssize(file.body))
    return std::nullopt;
  if (const auto stray = ranges::find_if(file.body, is_stray); stray != file.body.end())
    file.refuse_stray(*stray);

  const WorksheetColumns columns = find_worksheet_columns(file);
  Roster roster = file.roster(Layout::kMoodle);
  roster.anonymous_name = prefix;
  roster.kept_columns = columns_to_import(file, columns);
  roster.key_columns = {0, columns.graded_at};
  for (const size_t row : file.body) {
    RosterRow roster_row = file.roster_row(
        row, columns.status == 1 ? "" : from_text_cell(file.cell(row, 1)), {identifier(row)[2]});
    for (size_t at = 2; at < std::min(columns.grade, file.titles().size()); ++at) {
      const std::string cell = from_text_cell(file.cell(row, at));
      if (cell.empty()) continue;
      const bool is_an_id = has(cell, '@') || search(cell, R"(^\S*\d{4}\S*$)");
      (is_an_id ? roster_row.ids : roster_row.groups).push_back(cell);
    }
    roster.students.push_back(roster_row);
  }
  read_statuses(file, columns, roster.students);
  if (columns.maximum != SIZE_MAX) roster.columns = {worksheet_grades(file, columns)};
  return roster;
}

}  // namespace coursekit
