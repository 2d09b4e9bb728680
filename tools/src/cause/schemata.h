// Builds a program once with all of its edits, each behind a switch. The field calls this mutant
// schemata. Trying one edit then costs a fork, and not a compile.
#pragma once

#include <memory>

#include "cause/edits.h"
#include "program/program.h"

namespace coursekit {

// An edit that does not compile loses its splices. The `unused` functions lose their bodies, which
// saves time. Null if there can be no such build.
std::unique_ptr<Program> build_with_edits(const Program& original, std::vector<Edit>& edits,
                                          const std::vector<FunctionId>& unused);

// What switches one of them on.
Experiment switch_for(const std::vector<Edit>& edits, size_t index);

}  // namespace coursekit
