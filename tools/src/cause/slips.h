// Names the kind of slip behind what an experiment found. The kind comes from the place, such as a
// loop's bound or a sum's first value, and so does not give the edit away.
#pragma once

#include "cause/search.h"

namespace coursekit {

// It lacks only the facts about the tests.
Finding slip_behind(const Outline& outline, const Discovery& discovery);

}  // namespace coursekit
