#include "diagnose/functions.h"

#include <fmt/core.h>

#include "base/pattern.h"
#include "diagnose/symptom.h"
#include "match/evidence.h"
#include "match/signature.h"

namespace coursekit {
namespace {

enum Aspect { kSignature, kBehavior, kOutput, kAspects };

// GoogleTest writes "Expected: returns 3\n  Actual: the call, which returned 0".
void fail_on_assertion(const std::string& text, Check& check) {
  const auto parts = search(text, R"(Expected: (.*)\n +Actual: the call.*?, which (.*))");
  if (!parts) return check.settle(Status::kFail, capped(trim(text), 600));
  check.difference.expected = "it " + (*parts)[1];
  check.difference.actual = "it " + (*parts)[2];
  check.settle(Status::kFail, fmt::format("It {}, but a right one {}.", (*parts)[2], (*parts)[1]));
}

// The settings of cout that a function might meet once the student's main calls it: those that its
// callers hand it, and those that other functions leave behind.
std::vector<CoutFormat> likely_formats(const std::vector<std::vector<Trial>>& all_trials,
                                       int function) {
  std::vector<CoutFormat> formats;
  for (const std::vector<Trial>& trials : all_trials) {
    if (trials.empty()) continue;
    const std::vector<Event>& events = trials.front().calls.front().compared.reply->events;
    CoutFormat format;
    for (const Event& event : events) {
      if (event.what == EventKind::kEnter || event.what == EventKind::kLeave) format = event.format;
      if (event.what == EventKind::kEnter && event.number == function) break;
    }
    if (format != CoutFormat{} && !has(formats, format)) formats.push_back(format);
  }
  return formats;
}

std::vector<std::vector<Trial>> try_all(TestSetup& setup, const std::vector<Match>& matches) {
  std::vector<std::vector<Trial>> trials(matches.size());
  for (int role = 0; role < std::ssize(matches); ++role) {
    const Binding& binding = matches[role].binding;
    if (binding.callable) trials[role] = run_trials(setup, role, binding, Until::kEnd);
  }
  for (int role = 0; role < std::ssize(matches); ++role) {
    const Binding& binding = matches[role].binding;
    if (all_exact(trials[role]) || setup.formats.contains(binding.function)) continue;
    for (const CoutFormat format : likely_formats(trials, binding.function)) {
      std::vector<Trial> again = run_trials(setup, role, binding, Until::kFirstFailure, {format});
      if (all_exact(again)) trials[role] = std::move(again);
    }
  }
  return trials;
}

// Judges one role. The checks of its helpers, which the manifest lists first, are already done.
class RoleJudge {
 public:
  RoleJudge(TestSetup& setup, const std::vector<Match>& matches, int role,
            std::vector<Check>& checks)
      : setup_(setup),
        manifest_(setup.assignment.manifest),
        matches_(matches),
        index_(role),
        role_(manifest_.roles[role]),
        match_(matches[role]),
        checks_(checks),
        helpers_(helpers_of(manifest_, matches, role)) {}

  void judge(const std::vector<Trial>& trials, bool games_pass) {
    if (!match_.found()) return judge_absent();
    const Outline& outline = setup_.outline;
    const bool stub = outline.is_stub(function());
    const bool called = ranges::any_of(outline.functions, [&](const Function& other) {
      return has(other.calls, match_.binding.function);
    });
    const SignatureFit fit = fit_signature(role_, outline, match_.binding);
    if (manifest_.functions_optional && games_pass && ((stub && !called) || fit.nearness < 0.95)) {
      return settle_from(kSignature, Status::kSkipped,
                         "Your program does this in a way of its own.");
    }

    for (const Aspect aspect : {kSignature, kBehavior, kOutput}) {
      own(aspect).line = outline.line_of(function().definition);
    }
    own(kSignature)
        .settle(fit.problems.empty() ? Status::kPass : Status::kFail, join(fit.problems, " "));
    if (stub) {
      settle_from(
          kBehavior, Status::kMissing,
          fmt::format(
              "The body of `{}` is not written yet.{}", function().name,
              manifest_.functions_optional ? " If you do not want this function, delete it." : ""));
    } else if (!match_.binding.callable) {
      for (const Aspect aspect : {kBehavior, kOutput}) {
        own(aspect).block(own(kSignature).id, "It cannot be called until its signature is right.");
      }
    } else {
      judge_behavior(trials);
      judge_output(trials);
    }
    if (!match_.certain) admit_guess();
  }

 private:
  Check& check_of(int role, Aspect aspect) { return checks_[role * kAspects + aspect]; }
  Check& own(Aspect aspect) { return check_of(index_, aspect); }
  const Function& function() const { return setup_.outline.functions[match_.binding.function]; }

  void settle_from(Aspect start, Status status, const std::string& message) {
    for (int aspect = start; aspect < kAspects; ++aspect)
      own(static_cast<Aspect>(aspect)).settle(status, message);
  }

  void judge_absent() {
    if (manifest_.functions_optional) {
      return settle_from(kSignature, Status::kSkipped,
                         "Your program has no such function, and needs none.");
    }
    const int line = marker_line(role_, setup_.outline);
    std::string advice =
        fmt::format("If you have written it, put the line `{}` above it.", marker_of(role_));
    if (line > 0) {
      advice = fmt::format(
          "Write it under its marker, as stage {} of the handout describes. It takes: {}.",
          role_.stage, parameter_list(role_));
    }
    settle_from(kSignature, Status::kMissing,
                match_.rivals.empty()
                    ? fmt::format("`{}` is not written yet. {}", role_.id, advice)
                    : fmt::format("The checker cannot tell whether {} is meant as `{}`. Put the "
                                  "line `{}` above the function that is.",
                                  listed(match_.rivals, "or"), role_.id, marker_of(role_)));
    own(kSignature).line = line;
  }

  void admit_guess() {
    for (const Aspect aspect : {kSignature, kBehavior, kOutput}) {
      if (own(aspect).status != Status::kFail && own(aspect).status != Status::kMissing) continue;
      own(aspect).message += fmt::format(
          " (`{}` was taken for `{}`. If another function is, put `{}` above that one.)",
          function().name, role_.id, marker_of(role_));
    }
  }

  // The unsettled check of the first of these functions that plays another role, if any.
  const Check* faulty_among(const std::vector<int>& functions, Aspect aspect) {
    for (const int function : functions) {
      const int role = role_of(matches_, function);
      if (role >= 0 && role < index_ && check_of(role, aspect).needs_work())
        return &check_of(role, aspect);
    }
    return nullptr;
  }

  const Check* cause_elsewhere(const Trial& trial) {
    for (const TrialCall& call : trial.calls) {
      const Reply& reply = *call.compared.reply;
      if (const Check* helper = faulty_among(functions_entered(reply), kBehavior)) return helper;
      if (reply.ending != Ending::kNotWritten) continue;
      for (const std::string& id : role_.calls) {
        const int helper = manifest_.role_index(id);
        if (!matches_[helper].found()) return &check_of(helper, kSignature);
      }
    }
    return nullptr;
  }

  // The call beside the solution's, with the helpers' text left out of both.
  Comparison compare_own_work(const TrialCall& call) const {
    Messages messages = setup_.assignment.messages;
    messages.learn(call.recording->own_work);
    return compare_play(call.recording->own_work, own_work_of(*call.compared.reply, helpers_),
                        messages, edges_of(role_));
  }

  bool own_work_right(const Trial& trial) const {
    return trial.values_right() && !role_.calls.empty() &&
           ranges::none_of(trial.calls, [&](const TrialCall& call) {
             return !compare_own_work(call).wrong.empty();
           });
  }

  void describe_call(const Trial& trial, const TrialCall& call, Check& check) const {
    check.test = trial.test;
    check.called = fmt::format("{}({}){}", function().name, call.arguments,
                               contains(call.heading, " times") ? ", and then again" : "");
    check.typed = call.typed;
  }

  void fail_on_trial(const Trial& trial, Check& check) {
    for (const TrialCall& call : trial.calls) {
      describe_call(trial, call, check);
      const ComparedRun& compared = call.compared;
      if (was_cut_short(*compared.reply)) return fail_on_ending(setup_, *compared.reply, check);
      if (!compared.comparison.wrong.empty()) {
        fail_on_deviation(setup_, compared, compared.comparison.wrong.front(),
                          match_.binding.function, check);
        check.message = replace_all(check.message, "this game has", "this test has");
        // A helper that passes its own tests printed what it was told to.
        if (helpers_.contains(setup_.outline.function_at(check.line)))
          check.line = own(kSignature).line;
        return;
      }
      if (!call.changed_input.empty()) {
        return check.settle(Status::kFail,
                            fmt::format("It changes the array of {}, which it should only read.",
                                        call.changed_input));
      }
    }
    fail_on_assertion(trial.failed_assertions.front(), check);
  }

  void judge_behavior(const std::vector<Trial>& trials) {
    Check& check = own(kBehavior);
    check.settle(Status::kPass);
    for (const Trial& trial : trials) {
      if (trial.behaves()) continue;
      const Check* cause = cause_elsewhere(trial);
      if (cause == nullptr) return fail_on_trial(trial, check);
      if (own_work_right(trial)) continue;
      check.block(cause->id, fmt::format("It cannot be judged until `{}` passes.", cause->id));
    }
  }

  bool is_helpers_slip(const TrialCall& call, const Deviation& slip) {
    const std::vector<int> printers = printers_of(call.compared, slip);
    if (!slip.empty_lines) return faulty_among(printers, kOutput) != nullptr;
    // Extra empty lines at a helper's ends are for the whole games to find.
    if (slip.size > 0 &&
        ranges::any_of(printers, [&](int function) { return helpers_.contains(function); }))
      return true;
    // A helper that forgets its line break swallows one of the caller's.
    return !role_.calls.empty() &&
           faulty_among(functions_entered(*call.compared.reply), kOutput) != nullptr &&
           compare_own_work(call).slips.empty();
  }

  void judge_output(const std::vector<Trial>& trials) {
    Check& check = own(kOutput);
    std::set<std::string> unseen;
    for (const Recording& call : setup_.assignment.recordings[index_])
      unseen.merge(keys_on(call.screen));
    for (const Trial& trial : trials) {
      if (!trial.values_right() && cause_elsewhere(trial) != nullptr) continue;
      for (const TrialCall& call : trial.calls) {
        const Comparison& comparison = call.compared.comparison;
        for (const std::string& key : comparison.shown) unseen.erase(key);
        // Once the play has gone wrong, what follows has no expected text.
        const size_t reliable =
            comparison.wrong.empty() ? SIZE_MAX : comparison.wrong.front().actual.part;
        for (const Deviation& slip : comparison.slips) {
          unseen.erase(slip.key);
          if (slip.actual.part > reliable || is_helpers_slip(call, slip)) continue;
          describe_call(trial, call, check);
          return fail_on_deviation(setup_, call.compared, slip, match_.binding.function, check);
        }
      }
    }
    if (unseen.empty() || !own(kBehavior).needs_work()) return check.settle(Status::kPass);
    check.block(own(kBehavior).id, fmt::format("Not all of its text can be seen until `{}` passes.",
                                               own(kBehavior).id));
  }

  TestSetup& setup_;
  const Manifest& manifest_;
  const std::vector<Match>& matches_;
  int index_;
  const Role& role_;
  const Match& match_;
  std::vector<Check>& checks_;
  std::map<int, std::string> helpers_;
};

}  // namespace

std::vector<Check> function_checks(const Manifest& manifest) {
  std::vector<Check> checks;
  for (const Role& role : manifest.roles) {
    checks.push_back(new_check(role.id + ".signature", role.id + " has the right signature",
                               role.stage, role.signature_points));
    checks.push_back(new_check(role.id + ".behavior", role.id + " does the right thing", role.stage,
                               role.behavior_points));
    checks.push_back(new_check(role.id + ".output", role.id + " prints exactly the right text",
                               role.stage, role.output_points));
  }
  return checks;
}

std::vector<Check> judge_functions(TestSetup& setup, const std::vector<Match>& matches,
                                   bool games_pass) {
  std::vector<Check> checks = function_checks(setup.assignment.manifest);
  const std::vector<std::vector<Trial>> trials = try_all(setup, matches);
  for (int role = 0; role < std::ssize(matches); ++role) {
    RoleJudge(setup, matches, role, checks).judge(trials[role], games_pass);
  }
  return checks;
}

std::map<int, std::string> helpers_of(const Manifest& manifest, const std::vector<Match>& matches,
                                      int role) {
  std::map<int, std::string> helpers;
  for (const std::string& id : manifest.roles[role].calls) {
    const int helper = manifest.role_index(id);
    if (matches[helper].found()) helpers[matches[helper].binding.function] = id;
    helpers.merge(helpers_of(manifest, matches, helper));
  }
  return helpers;
}

}  // namespace coursekit
