// What every rule takes and gives, and the list of them.
#pragma once

#include <string>
#include <vector>

#include "assignment/assignment.h"
#include "observe/observations.h"
#include "parse/outline.h"
#include "rules/commentary.h"

namespace coursekit {

// With no findings and no blocker, the rule holds.
struct RuleResult {
  std::vector<Finding> findings{};
  std::optional<CheckId> blocked_by{};  // what must pass before this rule can be judged

  void add(Finding finding) { findings.push_back(std::move(finding)); }
};

struct RuleInput {
  const Assignment& assignment;
  const Outline& outline;
  const Matches& matches;
  const ChangedConstant& constant;
  Commentary commentary{outline, join(assignment.starters, "\n")};

  // The role that one of a rule's options names.
  RoleId role_in(const Rule& rule, const std::string& option) const {
    return assignment.manifest.role_named(rule.options.at(option).front());
  }
  // A function, and the helpers of the student's own that it calls.
  std::vector<FunctionId> with_own_helpers(FunctionId function) const;
  // Directly, or through such helpers.
  bool calls(FunctionId caller, FunctionId callee) const;
};

using RuleFunction = RuleResult(const RuleInput& input, const Rule& rule);

// comments.cpp
RuleFunction check_header, check_function_comments, check_parameter_comments, check_comments;
// variable_comments.cpp
RuleFunction check_variable_comments;
// layout.cpp
RuleFunction check_indentation, check_blank_lines;
// declarations.cpp
RuleFunction check_prototypes, check_no_globals, check_const_parameters, check_names,
    check_template_kept;
// structure.cpp
RuleFunction check_main_variables, check_frees_array, check_named_constant;
// calls.cpp
RuleFunction check_calls;
// columns.cpp
RuleFunction check_setw;

// Declared or first set in the head of a `for`.
bool is_for_counter(const Outline& outline, int variable);
bool is_global(const Outline& outline, int node);

}  // namespace coursekit
