// Things that compile but are nearly always bugs. They cost no points by themselves.
#pragma once

#include <vector>

#include "parse/outline.h"

namespace coursekit {

// In plain words, in the order of their lines.
std::vector<Finding> likely_bugs(const Outline& outline);

}  // namespace coursekit
