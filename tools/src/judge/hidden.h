// The hidden tests are judged after all else, so they change nothing that a student can see.
#pragma once

#include "assignment/assignment.h"
#include "model/verdict.h"
#include "program/program.h"

namespace coursekit {

// Does nothing unless the assignment was loaded to count them, and the file compiles.
void add_hidden_checks(const Assignment& assignment, Program& program, Verdict& verdict);

}  // namespace coursekit
