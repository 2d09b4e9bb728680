// What a TA adds to the class by hand: marks, and mended files.
#pragma once

#include <vector>

#include "record/folder.h"
#include "record/people.h"

namespace coursekit {

// The sheet's rows replace the marks of the students whom it names, and whatever came from this
// same file before. Other marks stay. `checks` are all of the assignment's. A row that names
// nobody, or two, or cannot apply, is an Error with its number.
void apply_sheet(const Sheet& sheet, const std::vector<Person>& people,
                 const std::vector<Check>& checks, ClassRecord& record);

// Likewise for a folder of NAME.cpp or NAME/FILE.cpp. A copy that was not changed is no patch.
void apply_patches(const fs::path& patches, const std::vector<Person>& people,
                   const GradeFolder& folder, ClassRecord& record);

// Theirs, after their group's.
std::vector<Mark> marks_of(const Person& person, const ClassRecord& record);

}  // namespace coursekit
