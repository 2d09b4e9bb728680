// One game's calls from `main`, beside those of the solution's `main`.
//
// Right programs differ in how often they call a query, and in when they do a step that prints
// nothing. So the calls are compared only up to the first place where the two screens differ, and
// only for what could explain that difference.
#pragma once

#include <functional>
#include <optional>

#include "diagnose/main_calls.h"
#include "diagnose/main_code.h"

namespace coursekit {

using Findings = std::vector<Finding>;

// It points into itself, so it is not copied.
struct TracedGame {
  TracedGame(const Diagnosis& so_far, const ComparedRun& traced, const Reply* solution,
             const Deviation& parting);
  TracedGame(const TracedGame&) = delete;
  TracedGame& operator=(const TracedGame&) = delete;

  const Diagnosis& diagnosis;
  const Outline& outline;
  const PerRole<Role>& roles;
  MainCode code;
  const ComparedRun& run;
  const Deviation& wrong;              // the first place where the screens differ
  std::set<RoleId> silent;             // the roles that neither print nor read
  MainCalls student_calls;             // up to that place
  MainCalls whole_solution;            // all the calls of the solution's `main`
  MainCalls solution_calls;            // those up to that place, of functions that the student has
  const MainCall* actual = nullptr;    // the student's call that was running there, if any
  const MainCall* expected = nullptr;  // the solution's call that was running there, if any

  FunctionId function_for(RoleId role) const;
  const std::string& name_for(RoleId role) const;
  Finding at_call(Code what, const MainCall& call) const;
  // The solution's game is not over at that place.
  bool goes_on() const;
  bool prints_or_reads(RoleId role) const { return !silent.contains(role); }
  // It only returns a value: it does not print, read or change a parameter.
  bool is_query(RoleId role) const;
  // The line of the last call before this one, or of the last of all.
  int line_before(const MainCall* call, bool with_queries) const;
  // The first warning of that kind in `main` that passes the test.
  std::optional<Finding> warning_about(Code what,
                                       const std::function<bool(const Finding&)>& test) const;
  // The positions of the single values that the two calls were given, where they differ.
  std::vector<size_t> differences(const MainCall& one, const MainCall& other) const;
};

bool is_written_to(const RoleParameter& parameter);
// Of those before a call in the same list, or of all for null.
std::ptrdiff_t count_calls(const MainCalls& calls, RoleId role, const MainCall* before);

// blame_order.cpp: a call that is missing, extra or early.
// The role should have been called before `next`, or before the program stopped.
Finding missing_call(const TracedGame& game, RoleId role, const MainCall* next);
// Looks for a function that neither prints nor reads, and writes to a parameter that `changes`
// accepts. It is blamed if the student called it too seldom or too often before `own`, compared
// with the solution before `right`. Too often counts only if those two calls have the same role.
std::optional<Finding> step_out_of_count(const TracedGame& game,
                                         const std::function<bool(const RoleParameter&)>& changes,
                                         const MainCall* own, const MainCall* right);
Findings wrong_flow(const TracedGame& game);

// blame_arguments.cpp: what a call was given.
Findings wrong_argument(const TracedGame& game);
Findings wrong_array(const TracedGame& game, const Finding& symptom);

}  // namespace coursekit
