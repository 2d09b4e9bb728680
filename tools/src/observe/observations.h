// All that was seen of one running program, as plain values. Nothing changes them afterwards, and
// diagnosis has no other way to the program.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "assignment/assignment.h"
#include "model/match.h"
#include "observe/case_module.h"
#include "observe/changed_constant.h"
#include "observe/run.h"
#include "parse/outline.h"

namespace coursekit {

struct TrialCall {
  CallOrder order;
  CoutFormat cout{};                     // as the call found it
  const Recording* recording = nullptr;  // the assignment's; none while it is being recorded
  ComparedRun run{};
  std::string changed_input{};  // a parameter that it should only have read
  RoleId role{};                // a case with objects may call other roles than its own

  // It returned, and both its screen and its arrays are as they should be.
  bool behaves() const {
    return run.reply->ending == Ending::kReturned && changed_input.empty() &&
           run.comparison.wrong.empty();
  }
};

// One of the assignment's cases, run on one of the student's functions.
struct Trial {
  std::string test;
  std::vector<TrialCall> calls{};
  std::vector<FailedAssertion> failed_assertions{};
  std::shared_ptr<const GeneratedTest> generated{};  // the generated call that failed

  // The calls returned, and with the right values.
  bool values_right() const {
    return failed_assertions.empty() && ranges::all_of(calls, [](const TrialCall& call) {
             return call.run.reply->ending == Ending::kReturned && call.changed_input.empty();
           });
  }
  // The screens show the right play as well.
  bool behaves() const {
    return failed_assertions.empty() && ranges::all_of(calls, &TrialCall::behaves);
  }
  bool exact() const {
    return behaves() && ranges::all_of(calls, [](const TrialCall& call) {
             return call.run.comparison.slips.empty();
           });
  }
};

struct GameRecord {
  ComparedRun run;  // of the student's whole program, which is what a game judges
  // Only if that was not exact: again and traced, with stand-ins for the faulty functions, so that
  // what is still wrong is `main`'s. And the solution's own run, traced too.
  std::optional<ComparedRun> replay{};
  std::shared_ptr<const Reply> solution{};
  std::vector<RoleId> culprits{};  // those of the stand-ins without which the replay strays sooner
  // Only of a generated game, which follows the runs that the manifest lists: the solution's
  // screen.
  std::shared_ptr<const Screen> generated{};

  GameRun plan(const Game& game, size_t run) const {
    return generated ? GameRun{generated->typed} : game.runs.at(run);
  }
};

// One small edit of a role's function makes these failing cases pass, which include all of its own.
struct Mend {
  RoleId role;
  std::set<std::string> cases;
  std::vector<RoleId> rivals{};  // those in which as small an edit mends the same cases
};

struct Observations {
  std::vector<std::vector<GameRecord>> games;  // each game's runs; none if `main` is not written
  Matches matches;
  Wording wording{};
  std::set<int> given_lines{};  // of the starter's code that is unchanged, which is never blamed
  PerRole<std::vector<Trial>> trials;  // none for a role that cannot be called
  std::vector<Mend> mends{};           // the likeliest first
  ChangedConstant constant;
  std::map<uint64_t, int>
      lines;  // the student's, for the addresses in the replies' stacks and sites
  std::optional<std::string> undefined{};  // what keeps `g++` from linking the file
  std::vector<Finding> unseen_failures{};  // on inputs that `check` never tries
  bool isolated = false;                   // see TrialRunner::use()
  bool stand_ins_missed = false;           // they were needed, and cannot run here

  bool is_given(const Outline& outline, FunctionId function) const {
    return function && given_lines.contains(outline.position_of(function).line);
  }
};

inline Strictness strictness_of(const Role& role) {
  return {.free_edges = !role.owns_empty_lines, .exact = role.exact};
}

inline Strictness strictness_of(const Game& game) {
  return {.whole_game = true, .exact = game.exact};
}

}  // namespace coursekit
