// A learning system's export of its grades: who is in the class, and where their marks go.
#pragma once

#include <string>
#include <vector>

#include "gradebook/csv.h"
#include "intake/names.h"

namespace coursekit {

// One student's row.
struct RosterRow {
  size_t row = 0;
  std::string name{};          // empty if the export has no names
  std::string id{};            // the one that an import goes by
  Strings ids{};               // that and the others, such as a login or an e-mail address
  std::string family_first{};  // for Brightspace, the name the other way round
  bool is_test = false;        // Canvas's own student, who need not hand in
  Strings groups{};            // for Moodle, the cells that may hold a group's name

  // The rest is from Moodle's worksheet only.
  std::string status{};  // its Status cell, as it stands
  bool draft = false;    // uploaded, but not submitted
  bool late = false;
  bool locked = false;  // the grade cannot be changed, so an import skips the row
  // Its words cannot be read here, and are not those of most who handed in. It may be a draft.
  bool unusual_status = false;
};

struct GradeColumn {
  size_t at = 0;
  std::string title;
  std::string short_title;  // without its id and its maximum
  double maximum = 0;
  char decimal_mark = '.';
  bool mark_is_assumed = false;  // a translated export that shows no decimal mark anywhere
  bool is_total = false;         // the system calculates it, so it is never the default
  std::string doubt{};           // why it is filled only when it is named
  std::string problem{};         // why it cannot be filled, and the fix
};

struct Roster {
  Layout system = Layout::kCanvas;
  Csv table{};
  bool has_byte_order_mark = false;
  std::vector<size_t> head_rows{};     // the titles, and Canvas's maximums
  std::vector<size_t> kept_columns{};  // those that an import takes besides the grade
  std::vector<size_t> key_columns{};   // those of them that it must find unchanged
  std::vector<RosterRow> students{};
  std::vector<GradeColumn> columns{};  // also those that cannot be filled
  std::string anonymous_name{};        // Moodle's word for "Participant"
};

// From the file's bytes. `name` is for errors.
Roster read_roster(const std::string& bytes, const std::string& name);

// By its title, with or without its id. With none, the only one that is not a total. Otherwise an
// Error that lists them, or says why that one cannot be filled.
GradeColumn choose_column(const Roster& roster, const std::string& title);

// A number in any locale: the last `.` or `,` is its decimal mark.
std::optional<double> read_grade(const std::string& cell);

}  // namespace coursekit
