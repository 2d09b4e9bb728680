// Mends a grade folder whose stored files are missing or damaged.
#pragma once

#include <vector>

#include "record/folder.h"

namespace coursekit {

// A stored file is named by its digest, so a whole copy is known wherever it is found: in the
// folder's `sources`, or among `others`. If one that the record needs is in neither, it is an
// Error, and nothing is written. It gives how many it restored.
size_t repair_files(const ClassRecord& record, const GradeFolder& folder,
                    std::vector<fs::path> others);

}  // namespace coursekit
