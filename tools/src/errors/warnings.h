// Things that compile but are nearly always bugs. They cost no points by themselves.
#pragma once

#include <vector>

#include "parse/outline.h"

namespace coursekit {

// Functions that are called but have no body, which a bare compiler would refuse to link.
std::vector<Finding> link_errors(const Outline& outline);

// In the order of their lines.
std::vector<Finding> likely_bugs(const Outline& outline);

}  // namespace coursekit
