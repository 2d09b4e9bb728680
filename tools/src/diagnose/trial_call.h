// A call that a student puts into `main` to try a function out.
#pragma once

#include <optional>

#include "diagnose/steps.h"

namespace coursekit {

// A call of a specified function with fixed values, which spoils a game's screen. Either its result
// is printed on `printing_line`, as in `cout << square(3)`, or it is a statement of its own on
// `calling_line`, outside every loop and branch. A line of 0 is not looked at.
std::optional<Finding> trial_call(const Diagnosis& diagnosis, int printing_line, int calling_line);

}  // namespace coursekit
