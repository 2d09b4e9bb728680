// A short name for one state of an assignment's tests, so that two people can see whether they ran
// the same ones.
#pragma once

#include "assignment/assignment.h"

namespace coursekit {

// It changes with the points, the rules, the cases, the expected text and the data files. It leaves
// out hints and whatever is hidden, so a students' copy has the same one as the instructor's.
std::string edition_of(const Assignment& assignment);

}  // namespace coursekit
