// Finds which of the student's functions plays each role.
#pragma once

#include <functional>

#include "assignment/assignment.h"
#include "model/match.h"
#include "parse/outline.h"

namespace coursekit {

enum class TestResult { kFails, kPasses, kPassesExactly };

// Runs a role's tests on a function. It is the matcher's only way to the running program.
using Tester = std::function<TestResult(RoleId, const Binding&)>;

Matches match_roles(const Assignment& assignment, const Outline& outline, const Tester& test);

// For each role that has no function: the prototype that is called, has no body, and is meant for
// it.
PerRole<Binding> match_prototypes(const Manifest& manifest, const Outline& outline,
                                  const Matches& matches);

// A function, and the helpers that it calls which have a body and play no role.
std::vector<FunctionId> with_own_helpers(const Outline& outline, const Matches& matches,
                                         FunctionId function);

// The roles, each after those that its function calls in the student's own program.
std::vector<RoleId> helpers_first(const Outline& outline, const Matches& matches);

// Maps each of the student's functions that plays a direct or indirect helper of `role` to the id
// of the role that it plays.
std::map<FunctionId, std::string> helpers_of(const Manifest& manifest, const Matches& matches,
                                             RoleId role);

}  // namespace coursekit
