#include "cause/retest.h"

#include "base/wire.h"
#include "cause/laboratory.h"
#include "observe/generated_calls.h"

namespace coursekit {
namespace {

// A line of numbers alone has an empty key.
std::string name_of_slip(const Deviation& slip) {
  return "slip " + slip.key;
}

std::set<std::string> slips_in(const ComparedRun& run) {
  std::set<std::string> keys;
  for (const Deviation& slip : run.sure_slips()) keys.insert(name_of_slip(slip));
  return keys;
}

// The same number to other decimals is only a slip, but an edit that gets there has mended nothing.
bool has_other_decimals(const ComparedRun& run) {
  return ranges::any_of(run.sure_slips(), [&](const Deviation& slip) {
    const Difference difference =
        difference_at(*run.expected, slip.expected, run.screen, slip.actual);
    const std::vector<Numeral> wanted = numbers_in(difference.expected);
    const std::vector<Numeral> shown = numbers_in(difference.actual);
    return wanted.size() == shown.size() &&
           !ranges::equal(wanted, shown, {}, &Numeral::decimals, &Numeral::decimals);
  });
}

Standing standing_of_game(const ComparedRun& run) {
  Standing standing{.slips = slips_in(run),
                    .other_decimals = has_other_decimals(run),
                    .reached = hosts_reached(*run.reply)};
  const std::string typed = message_key(join(run.expected->typed, " "));
  for (const Deviation& slip : run.comparison.slips) {
    const std::string line =
        difference_at(*run.expected, slip.expected, run.screen, slip.actual).expected;
    if (contains(typed, message_key(line.substr(0, line.find("«")))))
      standing.wordless_slips.insert(slip.expected);
  }
  if (game_crashed(*run.reply)) {
    standing.cut_short = run.screen.typed.size();
    standing.reach = {standing.cut_short, SIZE_MAX};
  }
  if (run.first_wrong() != nullptr) standing.reach = run.first_wrong()->expected;
  return standing;
}

Standing standing_of_trial(const Trial& trial) {
  Standing standing;
  if (!trial.behaves()) standing.reach = {};
  for (const TrialCall& call : trial.calls) {
    standing.slips.merge(slips_in(call.run));
    standing.reached.merge(hosts_reached(*call.run.reply));
    standing.other_decimals = standing.other_decimals || has_other_decimals(call.run);
  }
  return standing;
}

// The name of the slip at which the symptom's screens part; empty if that is wrong play.
std::string slip_shown(const ComparedRun& run, const Rerun& rerun) {
  const Place place{rerun.typed, rerun.printed};
  if (run.first_wrong() != nullptr && run.first_wrong()->actual == place) return "";
  const auto slip = ranges::find(run.comparison.slips, place, &Deviation::actual);
  return slip == run.comparison.slips.end() ? "" : name_of_slip(*slip);
}

// The solution says what the call should give. Where it cannot run, the call fails.
Retest::Test call_alone(RoleId role, const Binding& binding, CoutFormat format,
                        const CallOrder& order) {
  return {[=](TrialRunner& runner, const Conditions& conditions) {
    const Bench bench = runner.bench_for(role, binding, format, conditions);
    std::optional<Bench> solution = with_solution(bench);
    if (solution) solution->conditions.experiment.fuel = conditions.experiment.fuel;
    const auto right = solution ? solutions_call(*solution, order) : std::nullopt;
    if (!right) return Standing{Place{}};
    return standing_of_trial(judge_generated(
        bench, *right, bench.program.call(request_for(bench, *right), Sharing::kShared)));
  }};
}

bool uses_stand_ins(const TrialCall& call) {
  return !call.run.conditions.stand_ins.empty();
}

bool add_cases(const Messages& messages, const Outline& outline, const Observations& seen,
               RoleId role, const Rerun& rerun, Retest& retest) {
  const Binding& binding = seen.matches[role].binding;
  const CoutFormat format = retest.request.format;
  bool found = false;
  const auto test_of = [&](RoleId owner, const Trial& trial) -> Retest::Test {
    return {[&seen, &trial, owner, format](TrialRunner& runner, const Conditions& conditions) {
              const Bench bench =
                  runner.bench_for(owner, seen.matches[owner].binding, format, conditions);
              return standing_of_trial(runner.run_again(bench, trial));
            },
            standing_of_trial(trial)};
  };
  for (const Trial& trial : seen.trials[role]) {
    const auto shown = ranges::find(trial.calls, rerun.request,
                                    [](const TrialCall& call) { return call.run.reply->request; });
    const bool shows = !found && shown != trial.calls.end();
    if (trial.test.ends_with(kGeneratedCase) && !(shows && trial.generated)) continue;
    const Retest::Test test = test_of(role, trial);
    retest.tests.insert(shows ? retest.tests.begin() : retest.tests.end(), test);
    if (shows) retest.slip = slip_shown(shown->run, rerun);
    if (shows && trial.calls.size() > 1 && shown->order.earlier.empty() &&
        shown->order.made == Value{})
      retest.alone = call_alone(role, binding, format, shown->order);
    found = found || shows;
  }
  // An edit must not spoil the cases of another role that it reaches: those of a method that this
  // case calls, or of a function that shares a helper.
  const std::vector<RoleId> sharers =
      roles_sharing_a_helper(outline, seen.matches, binding.function);
  for (const RoleId other : seen.trials.ids()) {
    for (const Trial& trial : seen.trials[other]) {
      if (other == role || trial.calls.empty() || !trial.behaves()) continue;
      const bool has_objects =
          !retest.request.earlier.empty() && !trial.calls.back().order.earlier.empty();
      const bool shares = has(sharers, other) && !trial.test.ends_with(kGeneratedCase) &&
                          ranges::none_of(trial.calls, uses_stand_ins);
      if (has_objects || shares) retest.tests.push_back(test_of(other, trial));
    }
  }
  // This includes the generated calls, any case that came after one that ran out of time, and
  // what only shows when the calls are seen together.
  retest.tests.push_back({[&, role, format](TrialRunner& runner, const Conditions& conditions) {
    std::vector<Trial> trials = runner.run(role, binding, Until::kEnd, {format}, conditions);
    settle_own_words(runs_of(trials), messages);
    return all_behave(trials) ? Standing{} : Standing{Place{}};
  }});
  retest.function = binding.function;
  return found;
}

using Play = std::function<ComparedRun(TrialRunner&, const Conditions&)>;

Play play_of(const Assignment& assignment, const GameRun& plan, const Screen& expected,
             Strictness strictness) {
  return [&assignment, plan, &expected, strictness](TrialRunner& runner,
                                                    const Conditions& conditions) {
    return compare_run(runner.program().call(request_for(plan, conditions), Sharing::kShared),
                       expected, assignment.messages, strictness, runner.wording());
  };
}

Retest::Test game_test(const Play& play) {
  return {[play](TrialRunner& runner, const Conditions& conditions) {
    return standing_of_game(play(runner, conditions));
  }};
}

// Other words may be a slip in each game alone, and wrong play when the games are seen together.
Retest::Test games_together(const Messages& messages, const std::vector<Play>& plays) {
  return {[&messages, plays](TrialRunner& runner, const Conditions& conditions) {
    std::vector<ComparedRun> played;
    for (const Play& play : plays) played.push_back(play(runner, conditions));
    std::vector<ComparedRun*> runs;
    for (ComparedRun& run : played) runs.push_back(&run);
    settle_own_words(runs, messages);
    return ranges::none_of(played, goes_wrong) ? Standing{} : Standing{Place{}};
  }};
}

bool add_games(const Assignment& assignment, const Observations& seen, const Rerun& rerun,
               Retest& retest) {
  const std::vector<Game>& games = assignment.manifest.games;
  bool found = false;
  std::vector<Play> plays;
  for (size_t game = 0; game < seen.games.size(); ++game) {
    for (size_t at = 0; at < seen.games[game].size(); ++at) {
      const GameRecord& record = seen.games[game][at];
      const bool helped = record.replay && (retest.request.conditions.traced ||
                                            !retest.request.conditions.stand_ins.empty());
      const ComparedRun& run = helped ? *record.replay : record.run;
      const bool shows = !found && run.reply->request == rerun.request;
      plays.push_back(play_of(assignment, record.plan(games[game], at), *run.expected,
                              strictness_of(games[game])));
      Retest::Test test = game_test(plays.back());
      test.before = standing_of_game(run);
      retest.tests.insert(shows ? retest.tests.begin() : retest.tests.end(), test);
      if (shows) retest.slip = slip_shown(run, rerun);
      found = found || shows;
    }
  }
  const Strictness strictness{.whole_game = true, .exact = ranges::all_of(games, &Game::exact)};
  for (const GeneratedTest& game : assignment.generated_games) {
    const Screen& screen = game.recording.screen;
    retest.tests.push_back(game_test(play_of(assignment, {screen.typed}, screen, strictness)));
  }
  retest.tests.push_back(games_together(assignment.messages, plays));
  return found;
}

}  // namespace

std::set<int> hosts_reached(const Reply& reply) {
  std::set<int> hosts;
  for (const Event& event : reply.events) {
    if (event.what == EventKind::kStep) hosts.insert(event.number);
  }
  return hosts;
}

std::optional<Retest> retest_of(const Assignment& assignment, const Outline& outline,
                                const Observations& seen, const Fault& fault) {
  const Rerun& rerun = fault.symptom.rerun;
  const std::optional<Request> request = from_wire<Request>(rerun.request);
  if (!request) return std::nullopt;
  Retest retest{*request, outline.main, {}};
  const bool found =
      fault.origin.is_of_function()
          ? add_cases(assignment.messages, outline, seen,
                      assignment.manifest.role_named(fault.origin.name), rerun, retest)
          : add_games(assignment, seen, rerun, retest);
  retest.request.conditions.traced = false;
  for (const EarlierCall& call : request->earlier) retest.sequence.push_back(call.function);
  if (!request->earlier.empty()) retest.sequence.push_back(request->function);
  return found ? std::optional(retest) : std::nullopt;
}

}  // namespace coursekit
