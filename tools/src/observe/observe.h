// Runs a built program in every way that the assignment asks for, and judges none of it.
#pragma once

#include <functional>

#include "observe/observations.h"
#include "observe/trial.h"

namespace coursekit {

// Told the name of each step as it ends, for the benchmark.
using StepListener = std::function<void(const char*)>;

// Plays the games, finds each role's function unless that is `known`, and runs its cases. The
// constant is left empty.
Observations observe(const Assignment& assignment, Program& program, TrialRunner runner,
                     const StepListener& after, const Matches* known = nullptr);

}  // namespace coursekit
