#include "observe/observe.h"

#include "match/match.h"
#include "observe/steps.h"
#include "parse/given.h"

namespace coursekit {
namespace {

// Those of every run that went wrong.
std::set<uint64_t> addresses_in(const Observations& seen) {
  std::set<uint64_t> addresses;
  const auto add = [&](const ComparedRun& run) {
    addresses.insert(run.reply->stack.begin(), run.reply->stack.end());
    for (const Event& event : run.reply->events) addresses.insert(event.site);
  };
  for (const std::vector<GameRecord>& records : seen.games) {
    for (const GameRecord& record : records) {
      if (record.replay || game_crashed(*record.run.reply)) add(record.run);
      if (record.replay) add(*record.replay);
    }
  }
  for (const std::vector<Trial>& trials : seen.trials) {
    for (const Trial& trial : trials) {
      if (!trial.exact()) ranges::for_each(trial.calls, add, &TrialCall::run);
    }
  }
  addresses.erase(0);
  return addresses;
}

}  // namespace

Observations observe(const Assignment& assignment, Program& program, TrialRunner runner,
                     const ObservingListener& after, const Matches* known) {
  Observing observing{assignment, program, std::move(runner)};
  Observations& seen = observing.seen;
  seen.given_lines = given_lines(program.outline(), assignment.given);
  seen.wording = observing.runner.wording();
  play_games(observing);
  after("games", seen);
  const auto test = [&](RoleId role, const Binding& binding) {
    const std::vector<Trial> trials = observing.runner.run(role, binding, Until::kFirstFailure);
    if (ranges::all_of(trials, &Trial::exact)) return TestResult::kPassesExactly;
    return all_behave(trials) ? TestResult::kPasses : TestResult::kFails;
  };
  seen.matches = known != nullptr ? *known : match_roles(assignment, program.outline(), test);
  after("match", seen);
  play_generated_games(observing);
  seen.isolated = can_isolate_methods(observing);
  observing.runner.use(seen.matches, seen.isolated);
  StandIns stand_ins(assignment, seen, program);
  try_functions(observing, stand_ins);
  replay_games(observing, stand_ins);
  if (assignment.manifest.hidden_tests == HiddenTests::kCounted) try_unseen_inputs(observing);
  if (program.outline().main) seen.undefined = program.undefined_name();
  seen.stand_ins_missed = stand_ins.missed();
  seen.lines = program.lines_at(addresses_in(seen));
  after("cases", seen);
  return std::move(seen);
}

}  // namespace coursekit
