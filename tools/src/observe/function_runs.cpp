#include "base/wire.h"
#include "match/match.h"
#include "match/methods.h"
#include "observe/game_calls.h"
#include "observe/generated_calls.h"
#include "observe/shrink.h"
#include "observe/steps.h"

namespace coursekit {
namespace {

// The settings of cout that a function might meet once the student's main calls it: those that its
// callers hand it, and those that other functions leave behind.
std::vector<CoutFormat> likely_formats(const PerRole<std::vector<Trial>>& all_trials,
                                       FunctionId function) {
  std::vector<CoutFormat> formats;
  for (const std::vector<Trial>& trials : all_trials) {
    if (trials.empty()) continue;
    CoutFormat format;
    for (const Event& event : trials.front().calls.front().run.reply->events) {
      if (event.what == EventKind::kEnter || event.what == EventKind::kLeave) format = event.format;
      if (event.what == EventKind::kEnter && event.function() == function) break;
    }
    if (format != CoutFormat{} && !has(formats, format)) formats.push_back(format);
  }
  return formats;
}

PerRole<std::vector<Trial>> run_cases(TrialRunner& runner, const Matches& matches) {
  PerRole<std::vector<Trial>> trials(matches.size());
  for (const RoleId role : matches.ids()) {
    if (matches[role].binding.callable)
      call_generated_ahead(runner.bench_for(role, matches[role].binding));
  }
  for (const RoleId role : matches.ids()) {
    if (matches[role].binding.callable)
      trials[role] = runner.run(role, matches[role].binding, Until::kEnd);
  }
  for (const RoleId role : matches.ids()) {
    const Binding& binding = matches[role].binding;
    if (ranges::all_of(trials[role], &Trial::exact) || runner.knows_formats(binding.function))
      continue;
    for (const CoutFormat format : likely_formats(trials, binding.function)) {
      std::vector<Trial> again = runner.run(role, binding, Until::kFirstFailure, {format});
      if (ranges::all_of(again, &Trial::exact))
        trials[role] = runner.run(role, binding, Until::kEnd, {format});
    }
  }
  return trials;
}

// Each call whose screen differs is traced, to find the line that printed it. It is to be shown
// with the settings of cout only where they make a difference.
void look_closer(Program& program, std::vector<Trial>& trials) {
  const auto again = [&](const TrialCall& call, CoutFormat format, bool traced) {
    Request request = from_wire<Request>(call.run.reply->request).value_or(Request{});
    request.format = format;
    request.conditions.traced = traced;
    return request;
  };
  std::vector<TrialCall*> differing;
  std::vector<Request> likely;
  for (Trial& trial : trials) {
    for (TrialCall& call : trial.calls) {
      if (call.run.exact() || ran_out(*call.run.reply) || call.run.reply->request.empty()) continue;
      differing.push_back(&call);
      append(likely, {again(call, {}, false), again(call, {}, true)});
    }
  }
  program.call_ahead(likely);
  for (TrialCall* call : differing) {
    const auto plain = program.call(again(*call, {}, false));
    if (screen_of(*plain, true) == screen_of(*call->run.reply, true)) call->cout = {};
    const auto traced = program.call(again(*call, call->cout, true));
    if (!runs_differ(*traced, *call->run.reply)) call->run.reply = traced;
  }
}

bool all_behave(const std::vector<Trial>& trials) {
  return ranges::all_of(trials, &Trial::behaves);
}

bool all_exact(const std::vector<Trial>& trials) {
  return ranges::all_of(trials, &Trial::exact);
}

std::vector<ComparedRun*> runs_of(std::vector<Trial>& trials) {
  std::vector<ComparedRun*> runs;
  for (Trial& trial : trials) {
    for (TrialCall& call : trial.calls) runs.push_back(&call.run);
  }
  return runs;
}

// The cases once more, with cout as it was.
std::vector<Trial> try_again(Observing& observing, RoleId role, const Conditions& conditions) {
  const Binding& binding = observing.seen.matches[role].binding;
  std::vector<CoutFormat> formats;
  if (!observing.runner.knows_formats(binding.function))
    formats = {observing.seen.trials[role].front().calls.front().cout};
  return observing.runner.run(role, binding, Until::kEnd, formats, conditions);
}

// A case that goes otherwise when a variable starts high depends on it. The worse run is kept.
void try_unset_variables(Observing& observing, RoleId role, Conditions conditions) {
  std::vector<Trial>& trials = observing.seen.trials[role];
  for (const int variable :
       observing.maybe_unset_variables_of(observing.seen.matches[role].function())) {
    conditions.high_variable = variable;
    const std::vector<Trial> high = try_again(observing, role, conditions);
    bool decides = false;
    for (size_t at = 0; at < std::min(trials.size(), high.size()); ++at) {
      const auto same = [](const TrialCall& one, const TrialCall& other) {
        return !runs_differ(*one.run.reply, *other.run.reply);
      };
      if (ranges::equal(trials[at].calls, high[at].calls, same)) continue;
      if (trials[at].exact() || (trials[at].behaves() && !high[at].behaves()))
        trials[at] = high[at];
      for (TrialCall& call : trials[at].calls) call.run.unset = variable;
      decides = decides || !trials[at].exact();
    }
    if (decides) return;
  }
}

// A failure counts as one of the generated calls, which are the last trial. It is the function's
// own only if right helpers do not mend it.
void try_calls_from_games(Observing& observing, RoleId role, const std::vector<CallOrder>& calls,
                          StandIns& stand_ins) {
  std::vector<Trial>& trials = observing.seen.trials[role];
  const Binding& binding = observing.seen.matches[role].binding;
  Bench bench = observing.runner.bench_for(role, binding, trials.front().calls.front().cout);
  std::optional<Trial> failure = first_failing_call(bench, calls);
  if (failure) bench.conditions.stand_ins = stand_ins.below(binding.function);
  if (!bench.conditions.stand_ins.empty()) failure = first_failing_call(bench, calls);
  if (!failure) return;
  failure->test = trials.back().test;
  trials.back() = std::move(*failure);
}

void shrink_failures(Observing& observing, RoleId role) {
  for (Trial& trial : observing.seen.trials[role]) {
    if (!trial.generated) continue;
    const TrialCall& call = trial.calls.front();
    trial = shrunk_call(observing.runner.bench_for(role, observing.seen.matches[role].binding,
                                                   call.cout, call.run.conditions),
                        trial);
  }
}

}  // namespace

// The same members may be used in another way, as when a count starts from -1. Then some case
// passes with the student's own methods together, and fails on the solution's objects.
bool can_isolate_methods(Observing& observing) {
  const Matches& matches = observing.seen.matches;
  if (!has_specified_data(observing.assignment.manifest, observing.program.outline())) return false;
  const auto cases_passed = [&](bool isolated) {
    observing.runner.use(matches, isolated);
    std::map<std::string, bool> passed;
    for (const RoleId role : matches.ids()) {
      if (!matches[role].binding.callable) continue;
      for (const Trial& trial : observing.runner.run(role, matches[role].binding, Until::kLastCase))
        passed[trial.test] = trial.behaves();
    }
    return passed;
  };
  const std::map<std::string, bool> together = cases_passed(false);
  return ranges::none_of(cases_passed(true), [&](const auto& alone) {
    return !alone.second && together.contains(alone.first) && together.at(alone.first);
  });
}

void try_functions(Observing& observing, StandIns& stand_ins) {
  Observations& seen = observing.seen;
  seen.trials = run_cases(observing.runner, seen.matches);
  const PerRole<std::vector<CallOrder>> from_games = calls_where_games_fail(observing);
  for (const RoleId role : helpers_first(observing.program.outline(), seen.matches)) {
    Match& match = seen.matches[role];
    std::vector<Trial>& trials = seen.trials[role];
    if (trials.empty()) continue;
    // A function that is right with the student's own helpers has divided the work in its own way.
    Conditions conditions;
    if (!all_exact(trials)) conditions.stand_ins = stand_ins.below(match.function());
    if (!conditions.stand_ins.empty()) {
      std::vector<Trial> alone = try_again(observing, role, conditions);
      if (all_behave(alone) || !all_behave(trials)) {
        trials = std::move(alone);
      } else {
        conditions = {};
      }
    }
    if (all_behave(trials)) try_calls_from_games(observing, role, from_games[role], stand_ins);
    shrink_failures(observing, role);
    settle_own_words(runs_of(trials), observing.assignment.messages);
    if (all_behave(trials)) match.guessed = false;
    try_unset_variables(observing, role, conditions);
    if (!all_exact(trials)) stand_ins.add(role, match.binding);
    look_closer(observing.program, trials);
    // Where any structure is allowed, a function that fails may be of the student's own design.
    if (observing.assignment.manifest.functions_optional && match.guessed &&
        !mends_a_game(observing, stand_ins.below(observing.program.outline().main),
                      match.function())) {
      stand_ins.remove(match.function());
      match = {.binding = {}, .reason = MatchReason::kOwnDesign, .candidates = match.candidates};
      trials.clear();
    }
  }
}

}  // namespace coursekit
