// Runs a role's GoogleTest cases against one of the student's functions.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "match/match.h"
#include "match/signature.h"
#include "observe/cases.h"
#include "observe/observations.h"
#include "observe/sequence.h"
#include "program/program.h"

namespace coursekit {

enum class Until { kFirstFailure, kLastCase, kEnd };

// One of the program's functions, ready to be called as a role.
struct Bench {
  const Assignment& assignment;
  Program& program;
  const Wording& wording;
  RoleId id;
  Binding binding;
  CoutFormat format;
  Conditions conditions;
  bool hides_objects = false;  // the role has objects, whose members the kit may not set or judge

  const Role& role() const { return assignment.manifest.roles[id]; }
  // An experiment can cost no points, so a shared process may also say that one of its calls fails.
  Sharing sharing_of_failures() const {
    return conditions.experiment.fuel > 0 ? Sharing::kShared : Sharing::kAlone;
  }
  Callee callee() const { return {role(), program.outline(), binding}; }
};

class TrialRunner {
 public:
  // While `recording`, there is no expected text yet, and nothing is compared.
  TrialRunner(const Assignment& assignment, Program& program, bool recording = false)
      : assignment_(assignment),
        cases_(load_cases(assignment.manifest)),
        program_(program),
        recording_(recording),
        wording_(wording_of(program.outline())),
        bindings_(bindings_by_name(assignment.manifest, program.outline())) {}

  Program& program() const { return program_; }
  const Wording& wording() const { return wording_; }

  // Says which functions a case with objects calls besides the one that it tests. If `isolated`,
  // none of those runs: each call gets the objects that the solution's had, and must leave their
  // members as the solution's did. That needs classes with the specified data members.
  void use(const Matches& matches, bool isolated);

  // A function is tested with the settings of cout that it meets in the student's own games. So it
  // may rely on what another has left behind, and must undo what would spoil it. Settings
  // from after `right_until`, where the game went wrong, are not learnt.
  void learn_formats(const Reply& game, Place right_until = {SIZE_MAX, 0});
  bool knows_formats(FunctionId function) const { return formats_.contains(function); }

  // Each case in the last of the formats, and the first case in the others too. With none given,
  // the formats are those that were learnt. It always stops after a case that ran out of time. The
  // generated calls are one more trial, which comes last, and only if all the others behave.
  std::vector<Trial> run(RoleId role, const Binding& binding, Until until,
                         std::vector<CoutFormat> formats = {}, const Conditions& conditions = {});

  // One trial that was run on another build of the same file.
  Trial run_again(const Bench& bench, const Trial& trial);

  // With no format, it has that of most of the cases.
  Bench bench_for(RoleId role, const Binding& binding, std::optional<CoutFormat> format = {},
                  const Conditions& conditions = {}) const;

 private:
  using Plan = std::vector<std::pair<CaseName, CoutFormat>>;

  Plan plan_for(RoleId role, FunctionId function, std::vector<CoutFormat> formats) const;
  const Trial& trial_of(RoleId role, const Binding& binding, const CaseName& name,
                        CoutFormat format, const Conditions& conditions);
  Trial run_case(const Bench& bench, const CaseName& name, Sharing sharing);
  CallOutcome make_call(const Bench& bench, const CallOrder& order, Sharing sharing, Trial& trial);
  CallOutcome make_call_with_objects(const Bench& bench, const CallOrder& order, Sharing sharing,
                                     Trial& trial);
  std::shared_ptr<const Reply> run_sequence(const Bench& tested, const Bench& bench,
                                            const CallOrder& order, Sharing sharing);
  CallOutcome add_call(const Bench& bench, const CallOrder& order,
                       const std::shared_ptr<const Reply>& reply, Trial& trial);
  const Recording& recording_of(RoleId role, const CallOrder& order) const;
  static PerRole<Binding> bindings_by_name(const Manifest& manifest, const Outline& outline);

  const Assignment& assignment_;
  Cases cases_;
  Program& program_;
  bool recording_;
  Wording wording_;
  PerRole<Binding> bindings_;
  bool isolated_ = false;
  std::map<FunctionId, std::vector<CoutFormat>> formats_;
  std::map<std::string, Trial> trials_;  // by all that decides one
};

// That of a call which gave nothing and changed nothing.
CallOutcome empty_outcome(const CallOrder& order, const Role& role);
// What a call gave and left, in the role's own types and order.
CallOutcome outcome_of(const Reply& reply, const CallOrder& order, const Callee& callee);

// The name of an array or an object that the call should only have read, and has changed; or empty.
// Any other change is the signature's fault, since it takes a reference to make one.
std::string changed_input(const Reply& reply, const Callee& callee);

// The request that makes a test's call of the student's function.
Request request_for(const CallOrder& order, const Callee& callee, CoutFormat format,
                    const Conditions& conditions);

inline bool all_behave(const std::vector<Trial>& trials) {
  return ranges::all_of(trials, &Trial::behaves);
}
// The run of each of their calls.
std::vector<ComparedRun*> runs_of(std::vector<Trial>& trials);

}  // namespace coursekit
