// Chooses the expected and the actual line that a student is shown for a place where a screen goes
// wrong, and what to call their difference.
#pragma once

#include "observe/observations.h"

namespace coursekit {

// With the places of the two lines that are shown.
Deviation as_shown(const ComparedRun& run, const Deviation& deviation);

Difference shown_difference(const ComparedRun& run, const Deviation& deviation);

// It has no place in the program yet.
Finding finding_of_deviation(const ComparedRun& run, const Deviation& deviation,
                             const Difference& difference, const Messages& messages);

}  // namespace coursekit
