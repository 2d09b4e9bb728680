// Where the values in a function come from, as far as its text shows.
#pragma once

#include <vector>

#include "parse/outline.h"

namespace coursekit {

// The nodes of a kind in the definitions of these functions.
std::vector<int> nodes_in(const Outline& outline, const std::vector<FunctionId>& functions,
                          Kind kind);

// The student's function that a call names, if any.
FunctionId function_called(const Outline& outline, int call);

// Of a call to a free function, without parentheses and conversions.
std::vector<int> arguments_given(const Outline& outline, int call);

// The nodes of a kind in an expression, which may itself be one.
std::vector<int> nodes_from(const Outline& outline, int expression, Kind kind);

// The expression, and each one that `definition` stores in a variable on which it depends.
std::vector<int> sources_of(const Outline& outline, int expression, int definition);

}  // namespace coursekit
