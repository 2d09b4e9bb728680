// When the functions that ran are right, a game's fault is at a statement of `main`.
#pragma once

#include "diagnose/steps.h"

namespace coursekit {

// The symptom of a traced run that strayed, with the mistake in `main` named first if it can be
// told. `solution` is the solution's run of the same game, and may be null.
Symptom blame_main(const Diagnosis& diagnosis, const ComparedRun& run, const Reply* solution,
                   Symptom symptom);

}  // namespace coursekit
