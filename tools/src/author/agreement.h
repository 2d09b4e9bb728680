// Whether an assignment's files agree with each other. Each gives what is wrong, or nothing.
#pragma once

#include "assignment/assignment.h"
#include "author/mistakes.h"

namespace coursekit {

Strings points_problems(const Manifest& manifest);
// The solution and the tests are held to the manifest as they are recorded.
Strings agreement_problems(const Assignment& assignment, const std::string& handout);
Strings lesson_problems(const Manifest& manifest);
Strings coverage_problems(const Manifest& manifest, const std::vector<Mistake>& mistakes);
// The lines of the handout that name another assignment, as a copy's often do.
Strings foreign_names(const std::string& assignment);

// It must compile unless the manifest says otherwise, and must not have been filled in.
Strings starter_problems(const Assignment& assignment);

}  // namespace coursekit
