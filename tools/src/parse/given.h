// The code that a starter gives, and whether a program still has it.
#pragma once

#include "assignment/assignment.h"
#include "parse/outline.h"

namespace coursekit {

// The classes and the functions that are the same in both, apart from those that are roles.
std::vector<GivenCode> given_code(const Manifest& manifest, const Outline& starter,
                                  const Outline& solution);

struct KeptCode {
  int node = -1;         // of the definition with that name, if the program has one
  bool is_kept = false;  // a class may have gained members, but a function must be just the same
  int changed_at = 0;    // if it is not kept: the offset of the first token that differs
};
KeptCode find_given(const Outline& outline, const GivenCode& given);

// The lines of the given code that the program has just as it was given.
std::set<int> given_lines(const Outline& outline, const std::vector<GivenCode>& given);

}  // namespace coursekit
