// Where methods can be tested only together, one that is wrong makes the cases of others fail too.
// An edit that mends it shows which those are.
#pragma once

#include "cause/schemata.h"
#include "observe/observations.h"

namespace coursekit {

// Sets `seen.mends`. Unlike the search for a line, this bears on the score, so it is never skipped.
void find_mends(const Assignment& assignment, EditedBuilds& builds, Observations& seen);

}  // namespace coursekit
