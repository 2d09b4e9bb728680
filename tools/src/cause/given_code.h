// A fault may show in code that the starter gave, but its cause is never there.
#pragma once

#include "model/verdict.h"
#include "observe/observations.h"
#include "program/program.h"

namespace coursekit {

// Moves each such fault to the student's own function that ran last before it showed.
void move_out_of_given_code(Program& program, const Observations& seen, Verdict& verdict);

}  // namespace coursekit
