// Questions about variables and values that several rules ask of the tree. An `int` is a node.
#pragma once

#include <vector>

#include "model/match.h"
#include "parse/outline.h"

namespace coursekit {

// The nodes of a kind in the definitions of these functions.
std::vector<int> nodes_in(const Outline& outline, const std::vector<FunctionId>& functions,
                          Kind kind);

// The student's function that a call names, if any.
FunctionId function_called(const Outline& outline, int call);

// The nodes of a kind in an expression, which may itself be one.
std::vector<int> nodes_from(const Outline& outline, int expression, Kind kind);

// The expression, and every value that may flow into it through a variable. It follows initializers
// and `=` inside the function whose node is `definition`.
std::vector<int> sources_of(const Outline& outline, int expression, int definition);

// The expression that a node is an operand of. Parentheses and `?:` are passed over.
int user_of(const Outline& outline, int index);

// Whether the variable is declared or first set in the head of a `for`.
bool is_for_counter(const Outline& outline, int variable);

// Each `new[]` in `main`, and in its helpers that the manifest does not ask for.
std::vector<int> array_allocations(const Outline& outline, const Matches& matches);

}  // namespace coursekit
