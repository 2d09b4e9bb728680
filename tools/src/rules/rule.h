// What every rule takes and gives, and the list of them.
#pragma once

#include <string>
#include <vector>

#include "assignment/assignment.h"
#include "match/match.h"
#include "parse/outline.h"

namespace coursekit {

// With no findings and no blocker, the rule holds.
struct RuleResult {
  std::vector<Finding> findings;
  std::string blocked_by;  // the check that must pass before this rule can be judged

  void add(int line, std::string message) { findings.push_back({line, std::move(message)}); }
};

struct RuleInput {
  const Assignment& assignment;
  const Outline& outline;
  const std::vector<Match>& matches;
  RuleResult constant_proof;

  // The student's function for a role, or -1.
  int function_for(const std::string& id) const {
    return matches[assignment.manifest.role_index(id)].binding.function;
  }
  // A function, and the helpers of the student's own that it calls.
  std::vector<int> with_own_helpers(int function) const;
};

using RuleFunction = RuleResult(const RuleInput& input, const Rule& rule);

// comments.cpp
RuleFunction check_header, check_function_comments, check_parameter_comments,
    check_variable_comments, check_comments;
// layout.cpp
RuleFunction check_indentation, check_blank_lines;
// declarations.cpp
RuleFunction check_prototypes, check_no_globals, check_const_parameters, check_names,
    check_template_kept;
// structure.cpp
RuleFunction check_main_variables, check_frees_array, check_calls, check_setw;

// Declared or first set in the head of a `for`.
bool is_for_counter(const Outline& outline, int variable);
bool is_global(const Outline& outline, int node);

// `#define NAME value`, by the indices of its tokens.
struct Macro {
  size_t name = 0;
  size_t end = 0;
};
std::vector<Macro> constant_macros(const Outline& outline);

}  // namespace coursekit
