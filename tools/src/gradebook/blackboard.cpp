// Blackboard's Work Offline export. Its words are translated, but its punctuation and the order of
// its columns are not.
#include <fmt/format.h>

#include "base/pattern.h"
#include "gradebook/export.h"

namespace coursekit {
namespace {

// The parts of `HW 5 [Total Pts: up to 2,000 Score] |409586`.
struct BlackboardTitle {
  std::string name{};
  std::string label{};      // "total pts", in lower case
  std::string qualifier{};  // "up to", which only a calculated total has
  std::string maximum{};
  std::string display{};  // "Score", "Percentage", or the name of a grading schema
};

constexpr std::string_view kEnglishLabel = "total pts";
constexpr std::string_view kSpanishLabel = "puntos totales";

std::optional<BlackboardTitle> blackboard_title(const std::string& title) {
  const auto outer = search(title, R"((?s)^(.*?) *(?:\[([^\[\]]*)\])? *\|\d+$)");
  if (!outer) return std::nullopt;
  const Strings inner =
      search((*outer)[2], R"(^([^:：\d]*)[:：]?(\D*)(\d(?:[\d.,'’]|\p{Zs}\d{3})*)(.*)$)")
          .value_or(Strings(5));
  return BlackboardTitle{(*outer)[1], lower(trim(inner[1])), trim(inner[2]), inner[3],
                         trim(inner[4])};
}

// Blackboard writes a whole maximum with no decimals, so three zeros are thousands.
std::set<char> marks_in_maximum(const std::string& maximum) {
  if (const auto round = search(maximum, R"(^[1-9]\d{0,2}([.,])000$)"))
    return {(*round)[1] == "," ? '.' : ','};
  return decimal_marks_in({maximum});
}

// Points typed into a column that is shown in another way may be read in that way.
void judge_display(GradeColumn& column, const BlackboardTitle& title, const Strings& cells) {
  // Only the first two were seen in exports. A word that is not here costs the TA a --column.
  const Strings scores{"score", "puntuación", "pontuação", "punteggio", "punktzahl",
                       "note",  "poäng",      "puan",      "分数",      "スコア"};
  if (has(scores, lower(title.display)) || !column.problem.empty()) return;
  const bool is_readable = title.label == kEnglishLabel || title.label == kSpanishLabel;
  const bool is_percentage =
      search(title.display, "(?i)p(er|or|our|ro)[csz]ent|yüzde|процент|百分|パーセント") ||
      ranges::any_of(cells, [](const std::string& cell) { return has(cell, '%'); });
  if (is_percentage || (is_readable && !title.display.empty())) {
    column.problem = fmt::format(
        "is shown as `{}`, so Blackboard may not take its cells for points. Set the column's "
        "Primary Display to Score, and export it again.",
        title.display);
  } else {
    column.doubt =
        "may be shown as something other than a score. If its Primary Display is Score, name it "
        "with --column. If not, set that, and export it again.";
  }
}

std::vector<GradeColumn> blackboard_columns(const Export& file) {
  std::vector<std::pair<size_t, BlackboardTitle>> titles;
  std::set<char> marks;
  for (size_t at = 0; at < file.titles().size(); ++at) {
    const auto title = blackboard_title(cell_at(file.titles(), at));
    if (!title) continue;
    titles.emplace_back(at, *title);
    marks.merge(marks_in_maximum(title->maximum));
    // A column that is worth nothing may hold any text.
    if (read_grade(title->maximum) > 0) marks.merge(decimal_marks_in(file.cells(at)));
  }
  std::vector<GradeColumn> columns;
  for (const auto& [at, title] : titles) {
    GradeColumn column{at, cell_at(file.titles(), at), title.name};
    column.is_total = !title.qualifier.empty();
    std::set<char> shown = marks_in_maximum(title.maximum);
    if (shown.empty()) {
      shown = marks;
      // English speaks for a point, which is enough to put `1,250` in doubt among commas.
      const bool is_whole = ranges::all_of(title.maximum, is_digit);
      if (title.label == kEnglishLabel && (marks.empty() || !is_whole)) shown.insert('.');
    }
    column.mark_is_assumed = shown.size() != 1;
    if (title.label == kSpanishLabel) column.decimal_mark = ',';
    set_maximum(column, title.maximum, shown);
    judge_display(column, title, file.cells(at));
    columns.push_back(column);
  }
  return columns;
}

// Whether the table begins with last name, first name and user name, whatever it calls them.
bool has_usual_start(const Export& file, size_t first_grade) {
  if (first_grade < 3 || has(join(file.filled(file.title_row, {0, 1, 2}), ""), '[')) return false;
  const Strings users = file.cells(2);
  return std::set(users.begin(), users.end()).size() == users.size() &&
         ranges::none_of(users, [](const std::string& user) { return has(user, ' '); });
}

}  // namespace

std::optional<Roster> read_blackboard_export(const Export& file) {
  const std::vector<GradeColumn> columns = blackboard_columns(file);
  if (columns.empty()) return std::nullopt;
  const size_t first_grade = columns.front().at;
  const bool by_order = file.column({"username"}) == SIZE_MAX && has_usual_start(file, first_grade);
  const auto identity = [&](const Strings& titles, size_t usual) {
    const size_t titled = file.column(titles);
    return titled == SIZE_MAX && by_order && usual < first_grade ? usual : titled;
  };
  const size_t user = identity({"username", "nombre de usuario"}, 2);
  if (user == SIZE_MAX) return std::nullopt;
  const size_t family = identity({"last name", "apellidos"}, 0);
  const size_t given = identity({"first name", "nombre"}, 1);
  const size_t number = identity({"student id", "id de estudiante"}, 3);

  Roster roster = file.roster(Layout::kBlackboard);
  roster.columns = columns;
  roster.kept_columns = columns_before(first_grade);
  if (user > first_grade) roster.kept_columns.push_back(user);
  roster.key_columns = {user};
  for (const size_t row : file.body) {
    RosterRow roster_row = file.roster_row(row, join(file.filled(row, {given, family}), " "),
                                           file.filled(row, {user}));
    append(roster_row.ids, file.filled(row, {number}));
    roster.students.push_back(roster_row);
  }
  return roster;
}

}  // namespace coursekit
