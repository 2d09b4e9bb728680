// Applies a TA's sheet to the class. A sheet changes only what its author saw and changed.
#pragma once

#include <vector>

#include "record/people.h"
#include "render/report.h"

namespace coursekit {

struct SheetEffect {
  size_t changes = 0;  // marks added, changed or removed, and flags settled
  Strings notices{};   // of what was typed and counts for nothing
};

// Sheets of different authors give the same marks in any order, and a sheet that is applied again
// changes nothing. A row that names nobody, or two, or cannot apply, is an Error with its number.
// `checks` are all of the assignment's, and `folder` is where the record is kept.
SheetEffect apply_sheet(const Sheet& sheet, const std::vector<Person>& people,
                        const std::vector<Check>& checks, const fs::path& folder,
                        ClassRecord& record);

}  // namespace coursekit
