// Brightspace's grades export.
#include "base/pattern.h"
#include "gradebook/export.h"

namespace coursekit {
namespace {

// From a title such as `HW 5 Points Grade <Numeric MaxPoints:100 Weight:10>`. A value ends where
// the next word begins, since it may have a space between its thousands.
std::string item_property(const std::string& title, const std::string& property) {
  const auto parts = search(title, R"((?i)<[^<]*?\b)" + property + R"(:([^>]*?)(?: +\pL|>))");
  return parts ? trim((*parts)[1]) : "";
}

std::vector<GradeColumn> brightspace_columns(const Export& file) {
  std::vector<GradeColumn> columns;
  Strings numbers;
  for (size_t at = 0; at < file.titles().size(); ++at) {
    const auto title = search(cell_at(file.titles(), at), R"((?is)^(.*) Points Grade(?: *<.*>)?$)");
    if (!title) continue;
    columns.push_back({at, (*title)[0], (*title)[1]});
    append(numbers, file.cells(at));
    for (const char* property : {"MaxPoints", "Weight"})
      numbers.push_back(item_property((*title)[0], property));
  }
  const std::set<char> marks = decimal_marks_in(numbers);
  for (GradeColumn& column : columns)
    set_maximum(column, item_property(column.title, "MaxPoints"), marks);
  return columns;
}

}  // namespace

std::optional<Roster> read_brightspace_export(const Export& file) {
  const size_t end = file.column({"end-of-line indicator"});
  if (end == SIZE_MAX) return std::nullopt;
  Roster roster = file.roster(Layout::kBrightspace);
  roster.key_columns = {file.column({"orgdefinedid"}), file.column({"username"})};
  std::erase(roster.key_columns, SIZE_MAX);
  roster.kept_columns = roster.key_columns;
  roster.kept_columns.push_back(end);
  const size_t given = file.column({"first name"});
  const size_t family = file.column({"last name"});
  const size_t email = file.column({"email"});
  for (const size_t row : file.body) {
    if (file.cell(row, end).empty()) file.refuse_stray(row);
    Strings ids = file.filled(row, roster.key_columns);
    for (std::string& id : ids) id.erase(0, id.starts_with('#') ? 1 : 0);
    std::erase(ids, "");
    RosterRow roster_row = file.roster_row(row, join(file.filled(row, {given, family}), " "), ids);
    append(roster_row.ids, file.filled(row, {email}));
    roster_row.family_first = join(file.filled(row, {family, given}), " ");
    roster.students.push_back(roster_row);
  }
  roster.columns = brightspace_columns(file);
  return roster;
}

}  // namespace coursekit
