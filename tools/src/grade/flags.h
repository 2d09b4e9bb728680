// A row's flags: what a person should look at, and whether its score waits for that.
#pragma once

#include "grade/row.h"

namespace coursekit {

// Sets `flags` and `held`, once the rest of the row is filled in. `report` may be null.
void flag_row(Row& row, const Report* report, const std::vector<Flag>& of_marks,
              const ClassResult& result);

// The grade that the roster already has for this student, as written there.
std::string exported_grade(const Row& row, const ClassResult& result);

}  // namespace coursekit
