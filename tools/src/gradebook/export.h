// What the readers of the four systems' exports share.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "gradebook/roster.h"

namespace coursekit {

// A table that may be an export, with one of its rows taken for the titles.
struct Export {
  const Csv& table;
  size_t title_row;
  std::vector<size_t> body;  // the rows below the titles that are not empty
  const std::string& name;   // for errors

  const Strings& titles() const { return table.rows[title_row]; }
  // SIZE_MAX if there is none. The titles are in lower case.
  size_t column(const Strings& wanted) const { return column_titled(titles(), wanted); }
  std::string cell(size_t row, size_t at) const { return cell_at(table.rows[row], at); }
  // A column's cells in the body.
  Strings cells(size_t at) const;
  // Those of a row's cells in these columns that are not empty.
  Strings filled(size_t row, const std::vector<size_t>& columns) const;

  // With no roster row and no column yet.
  Roster roster(Layout system) const;
  // For a row that somebody added, such as one of sums.
  [[noreturn]] void refuse_stray(size_t row) const;
  // An Error if the first id is missing or damaged.
  RosterRow roster_row(size_t row, const std::string& student, const Strings& ids) const;
};

// Each gives nothing if the table is not its system's.
std::optional<Roster> read_canvas_export(const Export& file);
std::optional<Roster> read_brightspace_export(const Export& file);
std::optional<Roster> read_blackboard_export(const Export& file);
std::optional<Roster> read_moodle_worksheet(const Export& file);

std::vector<size_t> columns_before(size_t end);

// The decimal marks that these cells prove. `12,5` and `1.000,00` prove a comma, and `1,250`
// proves nothing.
std::set<char> decimal_marks_in(const Strings& cells);

// Gives the column its maximum and its decimal mark, or else a problem. `marks` are those that the
// rest of the export shows, and settle a number such as `1,250` if there is just one.
void set_maximum(GradeColumn& column, const std::string& maximum, const std::set<char>& marks);

// Without the spaces and apostrophes that some locales put between thousands.
std::string without_digit_gaps(std::string number);

}  // namespace coursekit
