// The roster made ready to import: its own ids and titles, and one column filled in.
#pragma once

#include <map>
#include <string>

#include "gradebook/roster.h"

namespace coursekit {

struct ImportedGrade {
  double share = 0;       // of the maximum; 1 is full marks
  std::string comment{};  // plain text
};

// As the column holds it: scaled, and with the export's decimal mark.
std::string grade_cell(const GradeColumn& column, double share);

// `grades` is by a roster row's row. Any other student is left out, since an empty cell may erase a
// grade. Only Blackboard has columns for comments. A student's cell that a spreadsheet would take
// for a formula is made text, unless the import goes by it.
std::string import_csv(const Roster& roster, const GradeColumn& column,
                       const std::map<size_t, ImportedGrade>& grades, bool with_comments = false);

}  // namespace coursekit
