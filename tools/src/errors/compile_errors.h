// What the compiler's first error says about the student's code.
#pragma once

#include <functional>
#include <string>

#include "model/finding.h"
#include "parse/outline.h"
#include "program/build.h"

namespace coursekit {

struct CompileFault {
  Finding finding;
  std::string compiler_said;  // its first error, in its own words
};

// What the compiler says of an edited copy of the file; nothing if it accepts it.
using EditTrial = std::function<std::optional<BuildFailure>(const std::string& text)>;

CompileFault diagnose_build(const BuildFailure& failure, const Outline& outline,
                            const EditTrial& try_edit);

}  // namespace coursekit
