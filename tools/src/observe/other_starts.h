// The other values that are tried as the start of a variable that may be used before it is set.
#pragma once

#include <vector>

#include "injected/protocol.h"
#include "model/match.h"
#include "parse/outline.h"

namespace coursekit {

// Those of a function and of its helpers that play no role, but no more than are worth trying.
std::vector<OtherStart> other_starts_for(const Outline& outline, const Matches& matches,
                                         FunctionId function);

}  // namespace coursekit
