// Runs a built program in every way that the assignment asks for, and judges none of it.
#pragma once

#include <functional>

#include "observe/observations.h"
#include "observe/trial.h"

namespace coursekit {

// Told the name of each step as it ends, and what has been seen so far.
using ObservingListener = std::function<void(std::string_view, const Observations&)>;

// Plays the games, finds each role's function unless that is `known`, and runs its cases. The
// constant is left empty.
Observations observe(const Assignment& assignment, Program& program, TrialRunner runner,
                     const ObservingListener& after, const Matches* known = nullptr);

}  // namespace coursekit
