// What a crash or a limit says about the student's code.
#pragma once

#include <map>

#include "injected/protocol.h"
#include "model/finding.h"

namespace coursekit {

// Its `line` fact is the student's line where the run ended, or 0. `lines` are by return address.
Finding finding_of_ending(const Reply& reply, const std::map<uint64_t, int>& lines);

}  // namespace coursekit
