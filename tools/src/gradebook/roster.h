// A learning system's export of its grades: who is in the class, and where their marks go.
#pragma once

#include <string>
#include <vector>

#include "gradebook/csv.h"
#include "intake/names.h"

namespace coursekit {

// One student's row.
struct Seat {
  size_t row = 0;
  std::string name{};          // empty if the export has no names
  std::string id{};            // the one that an import goes by
  Strings ids{};               // that and the others, such as a login or an e-mail address
  std::string family_first{};  // for Brightspace, the name the other way round
  bool is_test = false;        // Canvas's own student, who need not hand in
  Strings groups{};            // for Moodle, the cells that may hold a group's name
};

struct GradeColumn {
  size_t at = 0;
  std::string title;
  std::string short_title;  // without its id and its maximum
  double maximum = 0;
  char decimal_mark = '.';
};

struct Roster {
  Layout system = Layout::kCanvas;
  Csv table{};
  bool has_byte_order_mark = false;
  std::vector<size_t> head_rows{};     // the titles, and Canvas's maximums
  std::vector<size_t> kept_columns{};  // those that an import takes besides the grade
  std::vector<Seat> seats{};
  std::vector<GradeColumn> columns{};  // those that take points
  std::string anonymous_name{};        // Moodle's word for "Participant"
};

// From the file's bytes. `name` is for errors.
Roster read_roster(const std::string& bytes, const std::string& name);

// By its title, with or without its id. With none, the only one that there is. Otherwise an Error
// that lists them.
GradeColumn choose_column(const Roster& roster, const std::string& title);

// A number in any locale: the last `.` or `,` is its decimal mark.
std::optional<double> read_grade(const std::string& cell);

}  // namespace coursekit
