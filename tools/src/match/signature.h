// Compares a student's function with the signature that a role asks for.
#pragma once

#include <vector>

#include "assignment/manifest.h"
#include "model/match.h"
#include "parse/outline.h"

namespace coursekit {

struct SignatureFit {
  double nearness = 1;            // 1 when right; about 0.5 when it is only just the same function
  std::vector<Finding> problems;  // the gravest first
};

// A function in a role. Each position is that of one of the function's own parameters.
struct Callee {
  const Role& role;
  const Outline& outline;
  const Binding& binding;

  const Function& function() const { return outline.functions[binding.function]; }
  const Type& own_type(size_t at) const { return outline.node(function().parameters.at(at)).type; }
  const RoleParameter& asked(size_t at) const { return role.parameters.at(binding.order.at(at)); }
};

// The names only, since the types are the student's to work out.
Strings parameter_names(const Role& role);
// For a message: as the starter speaks of them.
Strings parameter_words(const Role& role);

// The function changes it for its caller.
bool is_output(const Type& type);

// Every way to hand the role's arguments to the function, the least shuffled first.
// With none, one binding that is not callable.
std::vector<Binding> bindings_for(const Role& role, const Outline& outline, FunctionId function);

SignatureFit fit_signature(const Role& role, const Outline& outline, const Binding& binding);

}  // namespace coursekit
