#include "observe/other_start.h"
#include "observe/steps.h"
#include "screen/own_words.h"

namespace coursekit {
namespace {

constexpr int kMostOverrunsReplayed = 2;  // each takes all of its time

// One run of a game, as the manifest plans it and the solution played it.
struct PlannedRun {
  const Game& game;
  const GameRun& plan;
  const Screen& expected;
  bool listed = true;  // and not generated
};

// An answer was refused if it had no effect, and the next one had. So what follows must be what the
// same program prints when the refused answers are left out, whether or not that is right, and must
// show some result of the answer that it took.
std::set<size_t> parts_wrong_anyway(Observing& observing, const PlannedRun& planned,
                                    const ComparedRun& run) {
  const Messages& messages = observing.assignment.messages;
  GameRun plan = planned.plan;
  plan.typed.clear();
  std::vector<size_t> kept{0};
  for (size_t part = 1; part < planned.expected.output.size(); ++part) {
    if (messages.is_refusal(planned.expected.output[part])) continue;
    plan.typed.push_back(planned.plan.typed[part - 1]);
    kept.push_back(part);
  }
  const Screen control = screen_of(
      *observing.program.call(request_for(plan, {run.conditions.stand_ins, run.conditions.start})),
      run.used_cerr);
  std::set<size_t> parts;
  for (size_t at = 1; at < control.output.size() && kept[at] < run.screen.output.size(); ++at) {
    const std::string& shown = run.screen.output[kept[at]];
    // To print the answer and stop is not to act on it.
    const bool stops =
        reads_after(planned.expected, kept[at]) && !reads_after(run.screen, kept[at]);
    if (shown == control.output[at] && shows_a_result(shown, planned.expected.output[kept[at]],
                                                      messages, stops ? plan.typed[at - 1] : ""))
      parts.insert(kept[at]);
  }
  return parts;
}

ComparedRun play(Observing& observing, const PlannedRun& planned, const Conditions& conditions,
                 Sharing sharing = Sharing::kAlone) {
  ComparedRun run = compare_run(
      observing.program.call(request_for(planned.plan, conditions), sharing), planned.expected,
      observing.assignment.messages, strictness_of(planned.game), observing.runner.wording());
  run.conditions = conditions;
  if (planned.game.about_refusing && planned.listed && run.first_wrong() != nullptr &&
      !game_crashed(*run.reply))
    run.excused = parts_wrong_anyway(observing, planned, run);
  return run;
}

// How far a run got before it went wrong.
Place reach_of(const ComparedRun& run) {
  if (run.first_wrong() != nullptr) return run.first_wrong()->expected;
  return {SIZE_MAX, game_crashed(*run.reply) ? 0U : 1U};
}

// The student's own function in place of one stand-in, and no trace.
Conditions without_stand_in(const Conditions& conditions, FunctionId function) {
  Conditions others{conditions.stand_ins, conditions.start};
  std::erase_if(others.stand_ins, [&](const StandIn& one) { return one.function == function; });
  return others;
}

bool goes_wrong_where_judged(const PlannedRun& planned, const ComparedRun& run) {
  return game_crashed(*run.reply) ||
         ranges::any_of(run.comparison.wrong, [&](const Deviation& one) {
           return one.expected.part <= planned.plan.judged_to &&
                  !run.excused.contains(one.expected.part);
         });
}

std::vector<RoleId> culprits_in(Observing& observing, const PlannedRun& planned,
                                const GameRecord& record, const ComparedRun& replay) {
  std::vector<RoleId> culprits;
  if (reach_of(record.run) >= reach_of(replay)) return culprits;
  for (const StandIn& suspect : replay.conditions.stand_ins) {
    const Conditions others = without_stand_in(replay.conditions, suspect.function);
    const ComparedRun without = play(observing, planned, others, Sharing::kShared);
    if (reach_of(without) < reach_of(replay) && goes_wrong_where_judged(planned, without))
      culprits.push_back(suspect.role);
  }
  return culprits;
}

// Calls visit(planned, record) for each run of each game.
template <class Visit>
void each_record(Observing& observing, Visit visit) {
  for (size_t game = 0; game < observing.seen.games.size(); ++game) {
    const Game& plans = observing.assignment.manifest.games[game];
    for (size_t run = 0; run < observing.seen.games[game].size(); ++run) {
      GameRecord& record = observing.seen.games[game][run];
      visit(PlannedRun{plans, record.plan(plans, run), *record.run.expected, !record.generated},
            record);
    }
  }
}

// Where a run depends on the start of a variable of main's, the worse run is kept.
void try_unset_variables(Observing& observing, const PlannedRun& planned, ComparedRun& run,
                         const std::vector<OtherStart>& starts) {
  for (const OtherStart& start : starts) {
    if (ran_out(*run.reply)) return;
    Conditions conditions = run.conditions;
    conditions.start = start;
    const ComparedRun again = play(observing, planned, conditions);
    if (!runs_differ(*run.reply, *again.reply)) continue;
    conditions.start.value = 0;
    const Dependence dependence = dependence_of(!goes_wrong(run) || !goes_wrong(again), [&] {
      const ComparedRun from_zero = play(observing, planned, conditions);
      return RunFromZero{runs_differ(*run.reply, *from_zero.reply), !goes_wrong(from_zero)};
    });
    if (dependence == Dependence::kNone) continue;
    if (!goes_wrong(run) && (run.exact() || goes_wrong(again))) run = again;
    run.unset = start.variable;
    run.is_right_from_other_start = dependence == Dependence::kRightFromSomeStart;
    return;
  }
}

}  // namespace

void play_games(Observing& observing) {
  const Assignment& assignment = observing.assignment;
  const Outline& outline = observing.program.outline();
  if (!outline.main || outline.is_stub(outline.functions[outline.main])) return;
  std::vector<Request> requests;
  for (const Game& game : assignment.manifest.games) {
    for (const GameRun& plan : game.runs) requests.push_back(request_for(plan, {}));
  }
  observing.program.call_ahead(requests);
  requests.clear();
  for (const GeneratedTest& game : assignment.generated_games)
    requests.push_back({.typed = game.recording.screen.typed});
  observing.program.call_ahead(requests, Sharing::kShared);
  for (const Game& game : assignment.manifest.games) {
    const std::vector<Screen>& screens = assignment.games[observing.seen.games.size()];
    std::vector<GameRecord>& records = observing.seen.games.emplace_back();
    for (const GameRun& plan : game.runs) {
      if (records.size() >= screens.size() || screens[records.size()].typed != plan.typed)
        fail_unrecorded(assignment.manifest, game.check().text());
      records.push_back({play(observing, {game, plan, screens[records.size()]}, {})});
      const Deviation* wrong = records.back().run.first_wrong();
      observing.runner.learn_formats(*records.back().run.reply,
                                     wrong == nullptr ? Place{SIZE_MAX, 0} : wrong->actual);
    }
  }
}

bool mends_a_game(Observing& observing, const std::vector<StandIn>& with, FunctionId function) {
  const Conditions without = without_stand_in({with}, function);
  bool mends = false;
  each_record(observing, [&](const PlannedRun& planned, const GameRecord& record) {
    mends = mends || (goes_wrong(record.run) && !ran_out(*record.run.reply) &&
                      reach_of(play(observing, planned, {with})) >
                          reach_of(play(observing, planned, without)));
  });
  return mends;
}

void replay_games(Observing& observing, StandIns& stand_ins) {
  if (observing.seen.games.empty()) return;
  const FunctionId main = observing.program.outline().main;
  const std::vector<OtherStart> starts =
      other_starts_for(observing.program.outline(), observing.seen.matches, main);
  std::vector<ComparedRun*> runs;
  std::vector<ComparedRun*> replays;
  each_record(observing, [&](const PlannedRun& planned, GameRecord& record) {
    try_unset_variables(observing, planned, record.run, starts);
    runs.push_back(&record.run);
  });
  settle_own_words(runs, observing.assignment.messages);

  const auto is_right = [](const ComparedRun& run) { return run.exact() && !goes_wrong(run); };
  const auto helped = [&](const ComparedRun& run) {
    return Conditions{stand_ins.below(main), run.conditions.start, true};
  };
  std::vector<Request> requests;
  each_record(observing, [&](const PlannedRun& planned, const GameRecord& record) {
    if (is_right(record.run)) return;
    requests.push_back(request_for(planned.plan, helped(record.run)));
  });
  observing.program.call_ahead(requests);

  int overruns = 0;
  each_record(observing, [&](const PlannedRun& planned, GameRecord& record) {
    if (is_right(record.run) || (overruns >= kMostOverrunsReplayed && ran_out(*record.run.reply)))
      return;
    ComparedRun& replay = record.replay.emplace(play(observing, planned, helped(record.run)));
    replay.unset = record.run.unset;
    replay.is_right_from_other_start = record.run.is_right_from_other_start;
    replays.push_back(&replay);
    if (!ran_out(*record.run.reply))
      record.culprits = culprits_in(observing, planned, record, replay);
    overruns += ran_out(*replay.reply) ? 1 : 0;
    Request of_solution = request_for(planned.plan, {.traced = true});
    of_solution.solution = true;
    if (goes_wrong(replay) && stand_ins.load())
      record.solution = observing.program.call(of_solution, Sharing::kShared);
  });
  settle_own_words(replays, observing.assignment.messages);
}

}  // namespace coursekit
