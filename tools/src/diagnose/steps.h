// The steps of a diagnosis, in their order. Each may rely on the checks that those before it
// settle.
#pragma once

#include <vector>

#include "diagnose/ledger.h"
#include "errors/warnings.h"
#include "observe/observations.h"

namespace coursekit {

// What the steps share. `seen` is all that the program's runs showed.
struct Diagnosis {
  const Assignment& assignment;
  const Outline& outline;
  const Observations& seen;
  Ledger ledger{assignment.manifest, outline};
  std::vector<CaseResult> cases{};
  bool may_be_low =
      false;  // a method has lost points because it could not be seen without a faulty one
  std::vector<Finding> warnings = likely_bugs(outline);

  // It plays a role, and its behaviour has been judged and found right.
  bool passes(FunctionId function) const {
    const RoleId role = role_of(seen.matches, function);
    return role && ledger.has_passed(assignment.manifest.roles[role].check(Aspect::kBehavior));
  }
  // The student's line for a return address, or 0.
  int line_at(uint64_t address) const {
    return seen.lines.contains(address) ? seen.lines.at(address) : 0;
  }
  // The fault behind one check of the role that a function plays, if any.
  FaultId fault_of(FunctionId function, Aspect aspect) const {
    const RoleId role = role_of(seen.matches, function);
    return role ? ledger.fault_behind(assignment.manifest.roles[role].check(aspect)) : FaultId();
  }
};

// functions.cpp: each function's signature, behaviour and output.
void judge_functions(Diagnosis& diagnosis);
// shared_helpers.cpp: makes one fault of several that a helper of the student's own explains.
void merge_by_shared_helper(Diagnosis& diagnosis);
// games.cpp: each game's play, and the text of them all.
void judge_games(Diagnosis& diagnosis);
bool games_are_played_rightly(const Diagnosis& diagnosis);
// unlinked.cpp: a definition with a wrong signature may also differ from its prototype, so that the
// program does not link. This makes one fault of the two.
void merge_unlinked(Diagnosis& diagnosis);
// style.cpp: the rules.
void judge_rules(Diagnosis& diagnosis);

}  // namespace coursekit
