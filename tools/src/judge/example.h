// Chooses the one call or game to trace.
#pragma once

#include <optional>
#include <string>

#include "judge/judge.h"

namespace coursekit {

struct ChosenRun {
  Request request;
  std::optional<Symptom> symptom{};  // what `check` sees go wrong in it, if anything
  Explanation explanation{};
  Strings right{};  // the functions that pass their tests
};

// The run behind the next step among the selected checks. If they all pass, or that step has no run
// of its own, a run of the same function or game. An Error says why if there is nothing to run.
ChosenRun choose_run(const Assignment& assignment, Program& program, const Verdict& verdict,
                     const Selection& selection);

// From what follows --call: a role's id with the role's parameters, or the student's own name with
// their own. It judges the program only where it needs the roles.
Request request_written(const Assignment& assignment, Program& program, const std::string& call);

}  // namespace coursekit
