// How a call ended, in a beginner's words.
#pragma once

#include <string>

#include "injected/protocol.h"

namespace coursekit {

// A sentence such as "Your code at line 9 divides by zero." The line is 0 if unknown.
std::string explain_ending(const Reply& reply, int line);

}  // namespace coursekit
