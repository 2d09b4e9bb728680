// The variables that might be read before they are set.
#pragma once

#include <vector>

#include "parse/outline.h"

namespace coursekit {

// The nodes of those numbers below `within`, or in the whole file, that have no first value and are
// not plainly set before any other use. Only a run can tell whether one decides anything.
std::vector<int> maybe_unset_variables(const Outline& outline, int within = -1);

}  // namespace coursekit
