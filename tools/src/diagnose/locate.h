// Finds the line of the student's program at which a symptom shows. Each function sets the
// finding's place, and its line where the run tells one.
#pragma once

#include "diagnose/steps.h"

namespace coursekit {

// For a run that was cut short. `function` is where to point if the line is not known.
void locate_ending(const Diagnosis& diagnosis, const ComparedRun& run, FunctionId function,
                   Finding& finding);

// For a place in the screen. `function` is where to point if nothing was printed there.
void locate_deviation(const Diagnosis& diagnosis, const ComparedRun& run,
                      const Deviation& deviation, const Difference& difference, FunctionId function,
                      Finding& finding);

}  // namespace coursekit
