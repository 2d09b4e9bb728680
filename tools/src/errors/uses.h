// How a program that compiles uses its variables.
#pragma once

#include <optional>
#include <vector>

#include "parse/outline.h"

namespace coursekit {

// The names that mean a declared variable, in the file's order. All are indices of nodes.
std::vector<int> mentions_of(const Outline& outline, int declaration);

// The block, loop or function in which a variable can be named; -1 for the whole file.
int scope_of(const Outline& outline, int declaration);

// Whether a node is, or is below, another.
bool lies_in(const Outline& outline, int index, int outer);

// Whether this mention surely gives the variable a value: by assignment, `++`, `>>`, or through a
// reference parameter that one of the file's functions sets.
bool sets_variable(const Outline& outline, int mention);

// Whether this mention only takes the variable's value.
bool takes_value_only(const Outline& outline, int mention);

// The offset of a read that the parser suspects, if it must come before any value on some run.
std::optional<int> unset_read(const Outline& outline, const ParserWarning& warning,
                              const std::string& name);

}  // namespace coursekit
