// From what was seen to what is wrong. It takes plain values and runs nothing.
#pragma once

#include "assignment/assignment.h"
#include "model/verdict.h"
#include "observe/observations.h"
#include "parse/outline.h"

namespace coursekit {

Verdict diagnose(const Assignment& assignment, const Outline& outline, const Observations& seen);

// The verdict on a file that could not be judged at all: one fault blocks every check.
Verdict refuse(const Manifest& manifest, const Outline& outline, const Finding& reason,
               const std::string& compiler_said = "");

// Stand-ins were needed and could not run. If that can have cost a point, the verdict says so.
void mark_lower_bound(Verdict& verdict, Code why);

}  // namespace coursekit
