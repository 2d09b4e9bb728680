// The comments that describe a function, wherever the student has put them.
#pragma once

#include <string>
#include <vector>

#include "rules/commentary.h"

namespace coursekit {

// The nodes of its prototypes, and then that of its definition.
std::vector<int> declarations_of(const Function& function);

// The functions that have a body, except `main`, which the comment at the top describes. A
// prototype that differs from its definition by mistake is counted as that function's, with its
// comment.
std::vector<Function> written_functions(const Outline& outline);

// The student's own words above, inside and beside each declaration.
std::string comment_of(const Function& function, const Outline& outline,
                       const Commentary& commentary);

}  // namespace coursekit
