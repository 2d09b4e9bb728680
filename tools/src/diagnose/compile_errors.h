// What the compiler's first error says about the student's code.
#pragma once

#include <string>

#include "model/finding.h"
#include "parse/outline.h"
#include "program/build.h"

namespace coursekit {

struct CompileFault {
  Finding finding;
  std::string compiler_said;  // its first error, in its own words
};

CompileFault diagnose_build(const BuildFailure& failure, const Outline& outline);

}  // namespace coursekit
