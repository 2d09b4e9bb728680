// A variable that is used before it is given a value.
#pragma once

#include "diagnose/steps.h"

namespace coursekit {

// Of a run whose `unset` names one.
Finding finding_of_unset_variable(const Outline& outline, const ComparedRun& run);

}  // namespace coursekit
