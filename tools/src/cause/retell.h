// Changes what a verdict says of its faults, and never what they cost together.
#pragma once

#include "model/verdict.h"
#include "parse/outline.h"

namespace coursekit {

// Leads the fault with its cause. With none, it says that its line is only where it shows.
void retell(const Outline& outline, FaultId id, const std::optional<Finding>& cause,
            Verdict& verdict);

}  // namespace coursekit
