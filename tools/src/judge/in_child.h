// Judges a file in a process of its own, which is how several are judged at once: GoogleTest keeps
// global state, and a judge that dies takes only one verdict with it.
#pragma once

#include <string>

#include "base/sandbox.h"
#include "render/report.h"

namespace coursekit {

// A fault of the judge's is an Error. The calling thread keeps its judge for its next files, which
// saves reading the assignment again.
Report judge_in_child(const std::string& assignment, const std::string& source,
                      Isolation isolation);

}  // namespace coursekit
