// What a TA adds to the class by hand: marks, and mended files.
#pragma once

#include <vector>

#include "record/folder.h"
#include "record/people.h"

namespace coursekit {

// A student has marks of two kinds, from the marking view and from sheets that were written by
// hand, and neither kind disturbs the other. For the students whom it names, a sheet replaces the
// marks of its rows' kind. One written by hand also replaces whatever came from that same file
// before. A row that names nobody, or two, or cannot apply, is an Error with its number. `checks`
// are all of the assignment's. It gives notices of what was typed and counts for nothing.
Strings apply_sheet(const Sheet& sheet, const std::vector<Person>& people,
                    const std::vector<Check>& checks, ClassRecord& record);

// For a folder of NAME.cpp or NAME/FILE.cpp. A copy that was not changed is no patch.
void apply_patches(const fs::path& patches, const std::vector<Person>& people,
                   const GradeFolder& folder, ClassRecord& record);

// Theirs, after their group's.
std::vector<Mark> marks_of(const Person& person, const ClassRecord& record);

}  // namespace coursekit
