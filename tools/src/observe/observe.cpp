#include "observe/observe.h"

#include "match/match.h"
#include "observe/trial.h"

namespace coursekit {
namespace {

std::vector<std::vector<ComparedRun>> play_games(const Assignment& assignment, Program& program,
                                                 TrialRunner& runner) {
  std::vector<std::vector<ComparedRun>> games;
  const Outline& outline = program.outline();
  if (!outline.main || outline.is_stub(outline.functions[outline.main])) return games;
  for (const Game& game : assignment.manifest.games) {
    const std::vector<Screen>& screens = assignment.games[games.size()];
    std::vector<ComparedRun>& runs = games.emplace_back();
    for (const GameRun& plan : game.runs) {
      if (runs.size() >= screens.size() || screens[runs.size()].typed != plan.typed)
        fail_unrecorded(assignment.manifest, game.check().text());
      runs.push_back(compare_run(program.call({.typed = plan.typed}), screens[runs.size()],
                                 assignment.messages, Edges::kExact));
      const Deviation* wrong = runs.back().first_wrong();
      runner.learn_formats(*runs.back().reply,
                           wrong == nullptr ? Place{SIZE_MAX, 0} : wrong->actual);
    }
  }
  return games;
}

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
      trials[role] = runner.run(role, matches[role].binding, Until::kEnd);
  }
  for (const RoleId role : matches.ids()) {
    const Binding& binding = matches[role].binding;
    if (ranges::all_of(trials[role], &Trial::exact) || runner.knows_formats(binding.function))
      continue;
    for (const CoutFormat format : likely_formats(trials, binding.function)) {
      std::vector<Trial> again = runner.run(role, binding, Until::kFirstFailure, {format});
      if (ranges::all_of(again, &Trial::exact)) trials[role] = std::move(again);
    }
  }
  return trials;
}

// A call that goes wrong is shown with the settings of cout only where they make a difference.
void forget_needless_formats(Program& program, const Binding& binding, std::vector<Trial>& trials) {
  for (Trial& trial : trials) {
    if (trial.exact()) continue;
    for (TrialCall& call : trial.calls) {
      if (call.cout == CoutFormat{} || ran_out(*call.run.reply)) continue;
      const auto plain = program.call(request_for(call.order, binding, {}));
      if (screen_of(*plain, true) == screen_of(*call.run.reply, true)) call.cout = {};
    }
  }
}

std::set<uint64_t> addresses_in(const Observations& seen) {
  std::set<uint64_t> addresses;
  const auto add = [&](const ComparedRun& run) {
    addresses.insert(run.reply->stack.begin(), run.reply->stack.end());
  };
  for (const std::vector<ComparedRun>& runs : seen.games) ranges::for_each(runs, add);
  for (const std::vector<Trial>& trials : seen.trials) {
    for (const Trial& trial : trials) ranges::for_each(trial.calls, add, &TrialCall::run);
  }
  return addresses;
}

}  // namespace

Observations observe(const Assignment& assignment, Program& program, const StepListener& after) {
  TrialRunner runner(assignment, program);
  Observations seen;
  seen.games = play_games(assignment, program, runner);
  after("games");
  seen.matches =
      match_roles(assignment, program.outline(), [&](RoleId role, const Binding& binding) {
        const std::vector<Trial> trials = runner.run(role, binding, Until::kFirstFailure);
        if (ranges::all_of(trials, &Trial::exact)) return TestResult::kPassesExactly;
        return ranges::all_of(trials, &Trial::behaves) ? TestResult::kPasses : TestResult::kFails;
      });
  after("match");
  seen.trials = run_cases(runner, seen.matches);
  for (const RoleId role : seen.matches.ids())
    forget_needless_formats(program, seen.matches[role].binding, seen.trials[role]);
  seen.lines = program.lines_at(addresses_in(seen));
  after("cases");
  return seen;
}

}  // namespace coursekit
