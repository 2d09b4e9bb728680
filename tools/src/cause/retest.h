// The tests that show one fault, run again on a program that was edited.
#pragma once

#include <functional>

#include "model/verdict.h"
#include "observe/trial.h"

namespace coursekit {

// How one test went.
struct Standing {
  Place reach{SIZE_MAX, 0};  // how much of the expected screen it gave before it went wrong
  std::set<std::string> slips{};
  bool other_decimals = false;  // one of those is a number that is shown to other decimals
  std::set<int> reached{};      // the hosts of edits, if the conditions ask for those
  size_t cut_short = SIZE_MAX;  // how many values had been typed when it crashed or met a limit
  std::multiset<Place> wordless_slips{};  // where the expected line has no words but typed ones

  bool is_right() const { return reach.part == SIZE_MAX; }
  // Where wrong text and a crash come between the same two reads, the report shows only the crash.
  // So the run must get past both.
  bool gets_past(const Standing& before) const {
    return reach > before.reach &&
           (before.cut_short != before.reach.part || cut_short > before.cut_short);
  }
  // Many an edit turns a wrong line with no words into a mere slip by luck, as `01` is for `1`.
  bool mends_the_line(const Standing& before) const {
    return wordless_slips.count(before.reach) <= before.wordless_slips.count(before.reach);
  }
};

struct Retest {
  struct Test {
    std::function<Standing(TrialRunner&, const Conditions&)> run;
    std::optional<Standing> before{};  // nothing if the program as it stands never got to this test
  };

  Request request;                     // the call or game that shows the fault
  FunctionId function;                 // the one that is tested; `main` for a game
  std::vector<Test> tests;             // the first makes that request
  std::optional<Test> alone{};         // just that request, if its test makes other calls too
  std::vector<FunctionId> sequence{};  // all that the request calls, if it first makes objects
  std::string slip{};                  // its name, if the fault is only a slip
};

// The hosts of edits that a run has passed, if its conditions asked for those.
std::set<int> hosts_reached(const Reply& reply);

// Nothing unless the fault is shown by one of these runs. The result refers to its arguments.
std::optional<Retest> retest_of(const Assignment& assignment, const Outline& outline,
                                const Observations& seen, const Fault& fault);

}  // namespace coursekit
