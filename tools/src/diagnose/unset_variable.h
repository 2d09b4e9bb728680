// A variable that is used before it is given a value.
#pragma once

#include "diagnose/steps.h"

namespace coursekit {

// Of a run whose `unset` names one.
Finding finding_of_unset_variable(const Outline& outline, const ComparedRun& run);

// The sanitizer tells only the line that reads a `bool` with no value. If just one variable there
// can be meant, the finding gets its name, and moves to its declaration.
void name_unset_flag(const Outline& outline, Finding& finding);

}  // namespace coursekit
