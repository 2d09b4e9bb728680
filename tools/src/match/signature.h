// Holds a student's function against a role's signature.
#pragma once

#include <vector>

#include "assignment/manifest.h"
#include "observe/trial.h"
#include "parse/outline.h"

namespace coursekit {

struct SignatureFit {
  double nearness = 1;  // 1 when right; about 0.5 when it is only just the same function
  Strings problems;     // sentences for the student, the gravest first
};

// "scores, count": the names only, since the types are the student's to work out.
std::string parameter_list(const Role& role);

// Every way to hand the role's arguments to the function, the least shuffled first.
// With none, one binding that is not callable.
std::vector<Binding> bindings_for(const Role& role, const Outline& outline, int function);

SignatureFit fit_signature(const Role& role, const Outline& outline, const Binding& binding);

}  // namespace coursekit
