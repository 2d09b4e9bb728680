// The signature, behaviour and output of each function. One mistake is blamed once.
#include <array>

#include "diagnose/calls.h"
#include "diagnose/fingerprints.h"
#include "diagnose/suspects.h"
#include "diagnose/symptom.h"
#include "errors/uses.h"
#include "match/evidence.h"
#include "match/match.h"
#include "match/signature.h"
#include "parse/syntax.h"

namespace coursekit {
namespace {

constexpr std::array kAspects{Aspect::kSignature, Aspect::kBehavior, Aspect::kOutput};

// Judges one role. The checks of its helpers are already done.
class RoleJudge {
 public:
  RoleJudge(Diagnosis& diagnosis, RoleId id, const Suspicion& suspicion)
      : diagnosis_(diagnosis),
        ledger_(diagnosis.ledger),
        manifest_(diagnosis.assignment.manifest),
        outline_(diagnosis.outline),
        id_(id),
        role_(manifest_.roles[id]),
        match_(diagnosis.seen.matches[id]),
        trials_(diagnosis.seen.trials[id]),
        helpers_(helpers_of(manifest_, diagnosis.seen.matches, id)),
        suspicion_(suspicion) {}

  void judge() {
    if (!match_.function()) return judge_absent();
    const Function& function = outline_.functions[match_.function()];
    const bool stub = outline_.is_stub(function);
    const SignatureFit fit = fit_signature(role_, outline_, match_.binding);
    const bool unused_stub = stub && outline_.callers_of(match_.function()).empty();
    if (manifest_.functions_optional && (unused_stub || fit.nearness < 0.95) &&
        games_are_played_rightly(diagnosis_))
      return skip(Code::kOwnDesign);

    if (fit.problems.empty()) {
      ledger_.pass(own(Aspect::kSignature));
    } else {
      Symptom symptom{fit.problems};
      for (Finding& problem : symptom.findings) tell_change_of_array(problem);
      ledger_.fail(own(Aspect::kSignature), symptom);
    }
    if (stub) {
      return miss({Aspect::kBehavior, Aspect::kOutput},
                  {manifest_.functions_optional && unused_stub ? Code::kOptionalBodyMissing
                                                               : Code::kBodyMissing,
                   outline_.position_of(match_.function()),
                   {.function = function.name}});
    }
    if (!match_.binding.callable) {
      for (const Aspect aspect : {Aspect::kBehavior, Aspect::kOutput})
        ledger_.block(own(aspect), own(Aspect::kSignature), Code::kWaitsForSignature);
      return;
    }
    judge_behavior(fit);
    judge_output();
  }

 private:
  CheckId own(Aspect aspect) const { return role_.check(aspect); }

  void skip(Code why) {
    for (const Aspect aspect : kAspects) ledger_.skip(own(aspect), why);
  }

  void miss(const std::vector<Aspect>& aspects, const Finding& finding) {
    const FaultId fault = ledger_.fault_for(own(aspects.front()), {{finding}});
    for (const Aspect aspect : aspects)
      ledger_.charge(own(aspect), Status::kMissing, {{finding}}, {fault});
  }

  // To say `const` would only trade this fault for a compile error.
  void tell_change_of_array(Finding& problem) const {
    const auto changes_it = [&](const Trial& trial) {
      return ranges::count(trial.calls, problem.facts.parameter, &TrialCall::changed_input) > 0;
    };
    if (problem.code != Code::kArrayNotConst || ranges::none_of(trials_, changes_it)) return;
    const int parameter =
        outline_.functions[match_.function()].parameters.at(problem.facts.position - 1);
    for (const int mention : mentions_of(outline_, parameter)) {
      const int user = parent_of(outline_, mention);
      if (outline_.kind(user) == Kind::kSubscript ? takes_value_only(outline_, user)
                                                  : is_own_call(outline_, user))
        continue;
      problem = {Code::kChangesArray, outline_.position_of(mention), problem.facts};
      return;
    }
  }

  void judge_absent() {
    if (manifest_.functions_optional) return skip(Code::kNotNeeded);
    Finding finding{role_.is_method() ? Code::kMethodMissing : Code::kFunctionMissing,
                    {marker_line(role_, outline_)},
                    {.function = role_.name,
                     .names = parameter_words(role_),
                     .fix = marker_of(role_),
                     .stage = role_.stage,
                     .expected_type = role_.returns}};
    const ListOf<FunctionId, RoleId> marked = marked_roles(manifest_, outline_);
    for (const FunctionId other : marked.ids()) {
      if (marked[other] == id_ && other != outline_.main &&
          !role_of(diagnosis_.seen.matches, other))
        finding.facts.other_function = outline_.functions[other].name;
    }
    if (!match_.rivals.empty()) {
      finding.code = Code::kFunctionAmbiguous;
      finding.facts.names.clear();
      for (const FunctionId rival : match_.rivals)
        finding.facts.names.push_back(outline_.functions[rival].name);
    }
    miss({kAspects.begin(), kAspects.end()}, finding);
  }

  // That check of the first of these functions that plays another role and does not pass it.
  std::optional<CheckId> faulty_among(const std::vector<FunctionId>& functions,
                                      Aspect aspect) const {
    for (const FunctionId function : functions) {
      const RoleId role = role_of(diagnosis_.seen.matches, function);
      if (role != id_ && diagnosis_.fault_of(function, aspect))
        return manifest_.roles[role].check(aspect);
    }
    return std::nullopt;
  }

  std::optional<CheckId> cause_elsewhere(const Trial& trial) const {
    for (const TrialCall& call : trial.calls) {
      const Reply& reply = *call.run.reply;
      std::vector<FunctionId> entered = functions_entered(reply);
      std::erase_if(entered, [&](FunctionId function) { return call.run.stands_in_for(function); });
      if (auto helper = faulty_among(entered, Aspect::kBehavior)) return helper;
      if (reply.ending != Ending::kNotWritten || outline_.definition_named(reply.name)) continue;
      for (const RoleId helper : role_.calls) {
        if (!diagnosis_.seen.matches[helper].function())
          return manifest_.roles[helper].check(Aspect::kSignature);
      }
    }
    return std::nullopt;
  }

  // The call beside the solution's, with the helpers' text left out of both.
  Comparison compare_own_work(const TrialCall& call) const {
    Messages messages = diagnosis_.assignment.messages;
    messages.learn(call.recording->own_work);
    return compare_play(call.recording->own_work, own_work_of(*call.run.reply, helpers_), messages,
                        strictness_of(role_), diagnosis_.seen.wording);
  }

  bool own_work_right(const Trial& trial) const {
    return trial.values_right() && !role_.calls.empty() &&
           ranges::all_of(trial.calls, [&](const TrialCall& call) {
             return compare_own_work(call).wrong.empty();
           });
  }

  // A parameter that is passed by value cannot be left with the right value, whatever the body
  // does.
  FaultId signatures_doing(const SignatureFit& fit, const Finding& finding) const {
    const bool explained = ranges::any_of(fit.problems, [&](const Finding& problem) {
      if (problem.code == Code::kReturnType) return finding.code == Code::kWrongResult;
      return problem.code == Code::kPassedByValue && finding.code == Code::kWrongValueLeft &&
             problem.facts.parameter == finding.facts.parameter;
    });
    return explained ? ledger_.fault_behind(own(Aspect::kSignature)) : FaultId();
  }

  void admit_rivals(Symptom& symptom) const {
    if (suspicion_.rivals.empty()) return;
    Finding& finding =
        symptom.findings.emplace_back(Finding{Code::kEitherMethod, symptom.findings.front().at});
    finding.facts.names = {outline_.functions[match_.function()].name};
    for (const RoleId rival : suspicion_.rivals)
      finding.facts.names.push_back(
          outline_.functions[diagnosis_.seen.matches[rival].function()].name);
  }

  void judge_behavior(const SignatureFit& fit) {
    const CheckId check = own(Aspect::kBehavior);
    std::optional<Symptom> failure;
    std::optional<CheckId> blocker;
    for (const Trial& trial : trials_) {
      CaseResult& result = diagnosis_.cases.emplace_back(CaseResult{id_, trial.test});
      const bool is_excused = suspicion_.excused.contains(trial.test);
      if (trial.behaves() || (is_excused && !suspicion_.waits_for)) continue;
      const std::optional<CheckId> cause =
          is_excused ? manifest_.roles[suspicion_.waits_for].check(Aspect::kBehavior)
                     : cause_elsewhere(trial);
      if (!cause) {
        result = {id_, trial.test, Status::kFail, symptom_of_trial(diagnosis_, id_, trial)};
        if (!failure) failure = result.symptom;
      } else if (is_excused || !own_work_right(trial)) {
        result = {id_,
                  trial.test,
                  Status::kBlocked,
                  {{{.code = Code::kWaitsForCheck, .facts = {.check = *cause}}}}};
        blocker = cause;
      }
    }
    if (!failure && blocker && role_.has_objects() && !diagnosis_.seen.isolated &&
        ledger_.find(*blocker)->status == Status::kFail)
      diagnosis_.may_be_low = true;
    if (failure) {
      admit_rivals(*failure);
      FaultId fault = signatures_doing(fit, failure->findings.front());
      if (!fault) fault = ledger_.fault_for(check, *failure, fingerprints_of(*failure));
      return ledger_.charge(check, Status::kFail, *failure, {fault});
    }
    return blocker ? ledger_.block(check, *blocker, Code::kWaitsForCheck) : ledger_.pass(check);
  }

  bool is_helpers_slip(const TrialCall& call, const Deviation& slip) const {
    const std::vector<FunctionId> printers = printers_of(call.run, slip);
    if (!slip.empty_lines) return faulty_among(printers, Aspect::kOutput).has_value();
    // Extra empty lines at a helper's ends are for the whole games to find.
    if (slip.size > 0 &&
        ranges::any_of(printers, [&](FunctionId function) { return helpers_.contains(function); }))
      return true;
    // The solution may put its optional empty lines elsewhere than the student's helper does.
    if (ranges::any_of(printers,
                       [&](FunctionId function) { return call.run.stands_in_for(function); }) &&
        slip.size > 0)
      return true;
    // A helper that forgets its line break swallows one of the caller's.
    return !role_.calls.empty() &&
           faulty_among(functions_entered(*call.run.reply), Aspect::kOutput) &&
           compare_own_work(call).slips.empty();
  }

  struct Slip {
    Deviation deviation;
    Symptom symptom;
    bool part_of_play = false;
  };

  // A number that is wrong in other calls came out nearly right in this one.
  bool is_lucky_number(const Slip& slip) const {
    const auto is_wrong_there = [&](const TrialCall& call) {
      return call.run.first_wrong() != nullptr && call.run.first_wrong()->key == slip.deviation.key;
    };
    const std::string& actual = slip.symptom.difference.actual;
    return message_key(actual) == slip.deviation.key &&
           (slip.symptom.findings.back().code == Code::kWrongNumber || contains(actual, "-0")) &&
           ranges::any_of(trials_, [&](const Trial& trial) {
             return ranges::any_of(trial.calls, is_wrong_there);
           });
  }

  // One for each message, from a call where it is surely a slip if there is one.
  std::vector<Slip> own_slips(const std::vector<const Trial*>& trials) const {
    std::vector<Slip> slips;
    for (const Trial* trial : trials) {
      for (const TrialCall& call : trial->calls) {
        for (const Deviation& deviation : call.run.sure_slips()) {
          const auto known = ranges::find(slips, deviation.key,
                                          [](const Slip& slip) { return slip.deviation.key; });
          if ((known != slips.end() && !known->part_of_play) || is_helpers_slip(call, deviation))
            continue;
          Slip slip{deviation, symptom_of_slip(diagnosis_, id_, *trial, call, deviation)};
          slip.part_of_play =
              is_part_of_wrong_play(call.run, deviation, slip.symptom) || is_lucky_number(slip);
          if (known == slips.end()) {
            slips.push_back(slip);
          } else if (!slip.part_of_play) {
            *known = slip;
          }
        }
      }
    }
    return slips;
  }

  void judge_output() {
    const CheckId check = own(Aspect::kOutput);
    const FaultId misbehavior = ledger_.fault_behind(own(Aspect::kBehavior));
    std::vector<const Trial*> trials;
    std::set<std::string> unseen = keys_of(diagnosis_.assignment, id_);
    for (const Trial& trial : trials_) {
      if (!trial.values_right() && !suspicion_.excused.contains(trial.test) &&
          cause_elsewhere(trial))
        continue;
      trials.push_back(&trial);
      for (const TrialCall& call : trial.calls) {
        for (const std::string& key : call.run.comparison.shown) unseen.erase(key);
        for (const Deviation& slip : call.run.comparison.slips) unseen.erase(slip.key);
      }
    }
    const std::vector<Slip> slips = own_slips(trials);
    std::vector<FaultId> faults;
    for (const Slip& slip : slips) {
      FaultId fault = misbehavior;
      if (!slip.part_of_play || !fault) {
        fault = ledger_.fault_for(check, slip.symptom,
                                  fingerprints_of_slip(diagnosis_, slip.symptom, slip.deviation));
        ledger_.mark(fault, {Fingerprint::kSlip, 0, slip.deviation.key});
      }
      if (!has(faults, fault)) faults.push_back(fault);
    }
    if (!slips.empty()) return ledger_.charge(check, Status::kFail, slips.front().symptom, faults);
    if (unseen.empty() || !misbehavior) return ledger_.pass(check);
    ledger_.block(check, own(Aspect::kBehavior), Code::kTextUnseen);
  }

  Diagnosis& diagnosis_;
  Ledger& ledger_;
  const Manifest& manifest_;
  const Outline& outline_;
  RoleId id_;
  const Role& role_;
  const Match& match_;
  const std::vector<Trial>& trials_;
  std::map<FunctionId, std::string> helpers_;
  const Suspicion& suspicion_;
};

}  // namespace

void judge_functions(Diagnosis& diagnosis) {
  const PerRole<Suspicion> all =
      suspicions(diagnosis.assignment, diagnosis.outline, diagnosis.seen);
  std::vector<RoleId> roles = helpers_first(diagnosis.outline, diagnosis.seen.matches);
  std::stable_partition(roles.begin(), roles.end(),
                        [&](RoleId role) { return !all[role].waits_for; });
  for (const RoleId role : roles) RoleJudge(diagnosis, role, all[role]).judge();
}

}  // namespace coursekit
