#include "base/wire.h"
#include "match/match.h"
#include "match/methods.h"
#include "model/conversion.h"
#include "observe/game_calls.h"
#include "observe/generated_calls.h"
#include "observe/other_start.h"
#include "observe/shrink.h"
#include "observe/steps.h"
#include "program/adapter.h"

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

bool all_exact(const std::vector<Trial>& trials) {
  return ranges::all_of(trials, &Trial::exact);
}

// The cases once more, with cout as it was.
std::vector<Trial> try_again(Observing& observing, RoleId role, const Conditions& conditions) {
  const Binding& binding = observing.seen.matches[role].binding;
  std::vector<CoutFormat> formats;
  if (!observing.runner.knows_formats(binding.function))
    formats = {observing.seen.trials[role].front().calls.front().cout};
  return observing.runner.run(role, binding, Until::kEnd, formats, conditions);
}

bool trials_differ(const Trial& one, const Trial& other) {
  return !ranges::equal(one.calls, other.calls, [](const TrialCall& left, const TrialCall& right) {
    return !runs_differ(*left.run.reply, *right.run.reply);
  });
}

// Where a case depends on the start of a variable, the worse run is kept.
void try_unset_variables(Observing& observing, RoleId role, Conditions conditions) {
  std::vector<Trial>& trials = observing.seen.trials[role];
  for (const OtherStart& start :
       other_starts_for(observing.program.outline(), observing.seen.matches,
                        observing.seen.matches[role].function())) {
    conditions.start = start;
    const std::vector<Trial> again = try_again(observing, role, conditions);
    conditions.start.value = 0;
    std::vector<Trial> from_zero;
    bool decides = false;
    for (size_t at = 0; at < std::min(trials.size(), again.size()); ++at) {
      if (!trials_differ(trials[at], again[at])) continue;
      const Dependence dependence = dependence_of(trials[at].behaves() || again[at].behaves(), [&] {
        if (from_zero.empty()) from_zero = try_again(observing, role, conditions);
        return at < from_zero.size()
                   ? RunFromZero{trials_differ(trials[at], from_zero[at]), from_zero[at].behaves()}
                   : RunFromZero{.differs = true};
      });
      if (dependence == Dependence::kNone) continue;
      if (trials[at].exact() || (trials[at].behaves() && !again[at].behaves()))
        trials[at] = again[at];
      for (TrialCall& call : trials[at].calls) {
        call.run.unset = start.variable;
        call.run.is_right_from_other_start = dependence == Dependence::kRightFromSomeStart;
      }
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

// Whether one of the student's own methods that need no argument gives something else for the
// object that a call left than for the one that it should have left. None does where the two differ
// only in room that is not in use.
bool leaves_other_object(Program& program, const Role& role, const FailedAssertion& failure) {
  if (!failure.mismatch) return false;
  const Mismatch& mismatch = *failure.mismatch;
  const Type& type = mismatch.parameter ? role.parameters[*mismatch.parameter].type : role.returns;
  const Outline& outline = program.outline();
  return ranges::any_of(outline.functions.ids(), [&](FunctionId id) {
    const Function& method = outline.functions[id];
    if (!method.takes_object() || method.is_constructor() || method.parameters.size() != 1 ||
        !can_call(outline, method))
      return false;
    const Type& own = outline.node(method.parameters[0]).type;
    const auto reply_for = [&](const Value& object) {
      Reply reply = *program.call({.function = id, .arguments = {converted(object, type, own)}});
      std::erase_if(reply.events,
                    [](const Event& event) { return event.what == EventKind::kArgument; });
      return reply;
    };
    return type.is_class && own.base == type.base &&
           runs_differ(reply_for(mismatch.expected), reply_for(mismatch.actual));
  });
}

}  // namespace

// The same members may be used in another way, as when a count starts from -1. Then some case
// passes with the student's own methods together, and fails on the solution's objects. So does a
// case that never looks at the member which its method spoils, but that is a mistake.
bool can_isolate_methods(Observing& observing) {
  const Matches& matches = observing.seen.matches;
  if (!has_specified_data(observing.assignment.manifest, observing.program.outline())) return false;
  const auto trials_of = [&](bool isolated) {
    observing.runner.use(matches, isolated);
    std::map<std::string, std::pair<RoleId, Trial>> trials;
    for (const RoleId role : matches.ids()) {
      if (!matches[role].binding.callable) continue;
      for (const Trial& trial : observing.runner.run(role, matches[role].binding, Until::kLastCase))
        trials[trial.test] = {role, trial};
    }
    return trials;
  };
  const auto together = trials_of(false);
  return ranges::all_of(trials_of(true), [&](const auto& named) {
    const Role& role = observing.assignment.manifest.roles[named.second.first];
    const Trial& alone = named.second.second;
    return alone.behaves() || !together.contains(alone.test) ||
           !together.at(alone.test).second.behaves() ||
           ranges::any_of(alone.failed_assertions, [&](const FailedAssertion& failure) {
             return leaves_other_object(observing.program, role, failure);
           });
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
