// Where `main` does its own printing, a line that prints what it is told to is not the mistake.
#pragma once

#include <optional>

#include "diagnose/steps.h"

namespace coursekit {

// The assignment behind a wrong number, or the condition behind a wrong message, if it can be told.
// `seen` is the finding of the difference, at the line that printed it.
std::optional<Finding> blame_own_print(const Diagnosis& diagnosis, const ComparedRun& run,
                                       const Deviation& wrong, const Finding& seen);

}  // namespace coursekit
