// Canvas's gradebook export.
#include "base/pattern.h"
#include "gradebook/export.h"

namespace coursekit {
namespace {

// Canvas makes the name sortable, as in "prueba, Estudiante de", so the order of its words is free.
bool is_test_students_name(const std::string& name) {
  const Strings words = words_of(name_key(name));
  return ranges::any_of(
      Strings{"Test Student", "Teststudent", "Testteilnehmer", "Testcursist", "Étudiant test",
              "Estudiante de prueba", "Alumno de prueba", "Aluno de teste", "Studente di prova"},
      [&](const std::string& known) {
        return ranges::is_permutation(words, words_of(name_key(known)));
      });
}

// It comes last and has no SIS id, but so may a guest. What tells them apart is its login, a SHA-1
// in every language, or its name where the export has no login.
bool ends_with_test_student(const Export& file, const RosterRow& last) {
  if (!file.filled(last.row, {file.column({"sis user id"}), file.column({"integration id"})})
           .empty())
    return false;
  const auto is_hash = [](const std::string& login) {
    return search(login, "^[0-9a-f]{40}$").has_value();
  };
  Strings logins = file.cells(file.column({"sis login id"}));
  const std::string own = logins.back();
  if (!own.empty() && !is_hash(own)) return false;
  logins.pop_back();
  std::erase(logins, "");
  return is_test_students_name(last.name) ||
         (is_hash(own) && !logins.empty() && ranges::none_of(logins, is_hash));
}

// Each title that ends in an id is an assignment's.
std::vector<GradeColumn> canvas_columns(const Export& file, size_t maximums, size_t first) {
  std::vector<GradeColumn> columns;
  Strings numbers;
  for (size_t at = first; at < file.titles().size(); ++at) {
    const auto title = search(cell_at(file.titles(), at), R"((?s)^(.*) \(\d+\)$)");
    if (!title || file.cell(maximums, at) == "(read only)") continue;
    columns.push_back({at, (*title)[0], (*title)[1]});
    append(numbers, file.cells(at));
  }
  const std::set<char> marks = decimal_marks_in(numbers);
  for (GradeColumn& column : columns) set_maximum(column, file.cell(maximums, column.at), marks);
  return columns;
}

}  // namespace

std::optional<Roster> read_canvas_export(const Export& file) {
  const size_t id = file.column({"id"});
  const size_t section = file.column({"section"});
  if (id > 2 || section == SIZE_MAX) return std::nullopt;
  Roster roster = file.roster(Layout::kCanvas);
  roster.kept_columns = columns_before(section + 1);
  roster.key_columns = {id};
  const std::vector<size_t> names{file.column({"student"}), file.column({"lastname"}),
                                  file.column({"firstname"})};
  const std::vector<size_t> ids{id, file.column({"sis user id"}), file.column({"sis login id"}),
                                file.column({"integration id"})};
  for (const size_t row : file.body) {
    const bool has_id = !file.cell(row, id).empty();
    if (has_id || !roster.columns.empty() || !roster.students.empty()) {
      roster.students.push_back(file.roster_row(row, join(file.filled(row, names), ", "),
                                                has_id ? file.filled(row, ids) : Strings{}));
    } else if (!file.cell(row, 0).empty()) {  // or else it is the row that marks hidden assignments
      roster.head_rows.push_back(row);
      roster.columns = canvas_columns(file, row, section + 1);
    }
  }
  if (roster.head_rows.size() == 1) {
    roster.columns = canvas_columns(file, file.title_row, section + 1);
    for (GradeColumn& column : roster.columns)
      column.problem =
          "has no maximum, since the row `Points Possible` is missing. Export the grades again, "
          "and keep that row.";
  }
  if (!roster.students.empty())
    roster.students.back().is_test = ends_with_test_student(file, roster.students.back());
  return roster;
}

}  // namespace coursekit
