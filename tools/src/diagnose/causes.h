// Which function's fault, already known from its own checks, explains what a game shows.
// It is a guess from which functions ran, for when the game could not be played again with the
// solution's functions. Each returns no fault if the game shows a new mistake.
#pragma once

#include "diagnose/steps.h"

namespace coursekit {

// `wrong` is null for a run that was cut short before anything else went wrong.
FaultId cause_of_wrong_play(const Diagnosis& diagnosis, const ComparedRun& run,
                            const Deviation* wrong);

FaultId cause_of_slip(const Diagnosis& diagnosis, const ComparedRun& run, const Deviation& slip);

}  // namespace coursekit
