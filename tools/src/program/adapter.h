// Turns a student's file into a program that can call any of its functions by index.
#pragma once

#include <string>

#include "parse/outline.h"

namespace coursekit {

// Whether the adapter can pass this function its arguments: numbers, arrays of them, or text.
bool can_call(const Outline& outline, const Function& function);

// The file with every line where it was, each function noting its calls, and the adapter after it.
// It needs injected/bridge.h in front.
std::string with_adapter(const Outline& outline, bool with_probes = false);

}  // namespace coursekit
