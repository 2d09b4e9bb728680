// Compile and link errors in a beginner's words.
#pragma once

#include <string>
#include <vector>

#include "base/process.h"
#include "parse/outline.h"

namespace coursekit {

struct CompileError {
  int line = 0;
  std::string compiler_said;  // its first error, in its own words
  std::string explanation;
};

// Whether the compiler or linker was stopped by a limit, and not by a mistake.
bool exceeded_limits(const Finished& compiler);

CompileError explain_compile_error(const Finished& compiler, const Outline& outline);

// Functions that are called but have no body, which a bare compiler would refuse to link.
std::vector<Finding> link_errors(const Outline& outline);

}  // namespace coursekit
