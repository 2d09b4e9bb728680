// Pieces of a program's output that mean nothing to a beginner, such as `inf`.
#pragma once

#include <optional>
#include <string>

#include "model/finding.h"

namespace coursekit {

// A sentence that explains one such piece that only the actual line has.
std::optional<std::string> odd_output_text(const Difference& difference);

}  // namespace coursekit
