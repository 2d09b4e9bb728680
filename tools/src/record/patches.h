// The files that a TA has mended by hand.
#pragma once

#include <vector>

#include "record/folder.h"
#include "record/people.h"

namespace coursekit {

// For a folder of NAME.cpp or NAME/FILE.cpp. A copy that was not changed is no patch, and one that
// has left the folder is one no longer.
void apply_patches(const fs::path& patches, const std::vector<Person>& people,
                   const GradeFolder& folder, ClassRecord& record);

}  // namespace coursekit
