// What a person should look at, and which scores wait for one.
#pragma once

#include "grade/row.h"

namespace coursekit {

// Where the checker itself says that it is unsure.
Strings doubts_about(const Report& report);

// Adds the flags about its marks and its total, and says whether it is held.
void flag_score(Row& row, const ClassResult& result);

// The grade that the roster already has for this student, as written there.
std::string exported_grade(const Row& row, const ClassResult& result);

}  // namespace coursekit
