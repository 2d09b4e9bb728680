// What one run shows to be wrong. Each symptom is made from a single run, and from nothing else.
#pragma once

#include "diagnose/steps.h"

namespace coursekit {

// `place` is where its screen goes wrong, if it does.
Rerun rerun_of(const ComparedRun& run, Place place = {});

// Puts first what the run itself shows to be the cause of whatever went wrong at `from`, such as a
// variable that was never set. It also lists the stand-ins. The next two do this themselves.
Symptom with_causes(Symptom symptom, const Diagnosis& diagnosis, const ComparedRun& run,
                    Place from);

// Of a run that was cut short. `function` is where to point if the line is not known.
Symptom symptom_of_ending(const Diagnosis& diagnosis, const ComparedRun& run, FunctionId function);

// Of a place in the screen. `function` is where to point if nothing was printed there.
Symptom symptom_of_deviation(const Diagnosis& diagnosis, const ComparedRun& run,
                             const Deviation& deviation, FunctionId function);

// Near wrong play, a line too many or too few is part of that play, and no slip of its own.
bool is_part_of_wrong_play(const ComparedRun& run, const Deviation& slip, const Symptom& symptom);

}  // namespace coursekit
