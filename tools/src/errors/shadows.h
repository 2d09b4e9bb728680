// Shadowing that is likely a bug. Most shadowing is harmless, and is left alone.
#pragma once

#include <vector>

#include "parse/outline.h"

namespace coursekit {

// Inner variables that take a value which was likely meant for the outer one of the same name.
std::vector<Finding> harmful_shadows(const Outline& outline);

}  // namespace coursekit
