// Short statements that a beginner may have left out beside another. Each `int` is a node.
#pragma once

#include "parse/syntax.h"

namespace coursekit {

// A variable that a loop changes may have to start afresh.
Strings steps_before(const Outline& outline, int statement);
// A count, a flag, a `break`, or a read or a check that must be made again.
Strings steps_after(const Outline& outline, int statement);

// Whether a copy of the statement would compile beside the other one.
bool can_stand_at(const Outline& outline, int statement, int place);

}  // namespace coursekit
