// A variable in a trace: its value as a student would write it, and what it stands for.
#pragma once

#include "trace/trace.h"

namespace coursekit {

// From the text of a kVariable event.
TracedVariable variable_from(const Node& node, const std::string& note);

// Finds what each reference and array parameter of `frame` stands for among its callers' variables.
void find_owners(Frame& frame, const std::vector<std::shared_ptr<const Frame>>& callers);

}  // namespace coursekit
