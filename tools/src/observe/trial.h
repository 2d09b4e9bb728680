// Runs a role's GoogleTest cases against one of the student's functions.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "match/match.h"
#include "match/signature.h"
#include "observe/cases.h"
#include "observe/observations.h"
#include "program/program.h"

namespace coursekit {

enum class Until { kFirstFailure, kEnd };

// "ask(1) typing 4": the name that a call is recorded under.
std::string heading_of(const CallOrder& order);

// One of the program's functions, ready to be called as a role.
struct Bench {
  const Assignment& assignment;
  Program& program;
  const Strings& wording;  // see screen/own_words.h
  RoleId id;
  Binding binding;
  CoutFormat format;
  Conditions conditions;

  const Role& role() const { return assignment.manifest.roles[id]; }
  // An experiment changes no mark, so a shared process may also say that one of its calls fails.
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
        wording_(wording_of(program.outline())) {}

  Program& program() const { return program_; }
  const Strings& wording() const { return wording_; }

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

  const Assignment& assignment_;
  Cases cases_;
  Program& program_;
  bool recording_;
  Strings wording_;
  std::map<FunctionId, std::vector<CoutFormat>> formats_;
  std::map<std::string, Trial> trials_;  // by all that decides one
};

// What a call gave and left, in the role's own types and order.
CallOutcome outcome_of(const Reply& reply, const CallOrder& order, const Callee& callee);

// The name of an array that the call should only have read, and has changed; or empty. Any other
// change is the signature's fault, since it takes a reference to make one.
std::string changed_input(const Reply& reply, const Callee& callee);

// The request that makes a test's call of the student's function.
Request request_for(const CallOrder& order, const Callee& callee, CoutFormat format,
                    const Conditions& conditions);

}  // namespace coursekit
