// Whole games: each is judged on its play, and `game.exact_text` on the text of them all.
#include <cmath>

#include "diagnose/game_faults.h"
#include "screen/answers.h"

namespace coursekit {
namespace {

// As far as the manifest says that this run is about it.
bool is_played_rightly(const GameRun& plan, const ComparedRun& run) {
  const auto judged = [&](const Deviation& wrong) {
    const Place place = wrong.expected;
    const bool at_last_prompt =
        place.part == plan.typed.size() && run.expected->waiting &&
        run.expected->output.back().find('\n', place.offset) == std::string::npos;
    const bool ends_instead = at_last_prompt && (wrong.size == 0 || !run.screen.waiting);
    const bool after_the_end = place.part == plan.typed.size() && !run.expected->waiting &&
                               place.offset == run.expected->output.back().size();
    return place.part >= plan.judged_from && place.part <= plan.judged_to &&
           !run.excused.contains(place.part) &&
           (plan.judges_last_prompt || !(ends_instead || after_the_end));
  };
  const size_t values = plan.typed.size() - ranges::count(plan.typed, kEndOfInput);
  return !game_crashed(*run.reply) && run.screen.typed.size() >= std::min(values, plan.judged_to) &&
         ranges::none_of(run.comparison.wrong, judged);
}

struct Run {
  GameRun plan;
  const GameRecord* record;

  const Deviation* first_wrong() const { return record->run.first_wrong(); }
  bool strayed_early() const {
    return first_wrong() != nullptr && first_wrong()->actual.part < plan.judged_from;
  }
  bool played_rightly() const { return is_played_rightly(plan, record->run); }
};

using Runs = std::vector<Run>;

std::vector<Runs> runs_of_games(const Diagnosis& diagnosis) {
  std::vector<Runs> games;
  for (const std::vector<GameRecord>& seen : diagnosis.seen.games) {
    const Game& game = diagnosis.assignment.manifest.games[games.size()];
    Runs& runs = games.emplace_back();
    for (const GameRecord& record : seen) runs.push_back({record.plan(game, runs.size()), &record});
  }
  return games;
}

const Run* first_failure(const Runs& runs) {
  const auto found = ranges::find_if_not(runs, &Run::played_rightly);
  return found == runs.end() ? nullptr : &*found;
}

// Of a game that has failed. If all of its answers are right, what else went wrong costs one share.
double credit_for_answers(const Diagnosis& diagnosis, const Game& game, const Runs& runs) {
  if (!game.credit_each_answer || diagnosis.seen.undefined) return 0;
  std::vector<ScreenPair> screens;
  for (const Run& run : runs)
    screens.push_back({run.record->run.expected, &run.record->run.screen});
  const auto [right, all] =
      count_answers(screens, diagnosis.assignment.messages, diagnosis.seen.wording, game.exact);
  if (all == 0) return 0;
  return std::floor(100 * game.points * static_cast<double>(std::min(right, all - 1)) /
                    static_cast<double>(all)) /
         100;
}

// A game that went astray on the way to its point waits for the earlier game that is about that.
void judge_game(Diagnosis& diagnosis, const std::vector<Runs>& games, size_t index) {
  const std::vector<Game>& plans = diagnosis.assignment.manifest.games;
  const CheckId check = plans[index].check();
  const Run* run = first_failure(games[index]);
  if (run == nullptr) {
    if (!diagnosis.seen.undefined) diagnosis.ledger.pass(check);
    return;
  }
  const bool may_wait = run->strayed_early() && !diagnosis.seen.undefined;
  for (size_t earlier = 0; may_wait && earlier < index; ++earlier) {
    const Run* other = first_failure(games[earlier]);
    if (other != nullptr && other->first_wrong() != nullptr &&
        other->first_wrong()->key == run->first_wrong()->key)
      return diagnosis.ledger.block(check, plans[earlier].check(), Code::kGameWaits);
  }
  const GameRecord& record = *run->record;
  const Blamed blamed = blame_run(diagnosis, record, check,
                                  !record.replay || !is_played_rightly(run->plan, *record.replay));
  const bool unwritten = record.run.reply->ending == Ending::kNotWritten;
  diagnosis.ledger.charge(check, unwritten ? Status::kMissing : Status::kFail, blamed.symptom,
                          blamed.faults, credit_for_answers(diagnosis, plans[index], games[index]));
}

// The messages that `game.exact_text` loses, each with the fault that is charged for it.
class LostMessages {
 public:
  LostMessages(Diagnosis& diagnosis, const Runs& runs) {
    std::set<std::string> shown;
    for (const Run& run : runs) {
      all.merge(keys_on(*run.record->run.expected));
      shown.insert(run.record->run.comparison.shown.begin(),
                   run.record->run.comparison.shown.end());
    }
    ranges::set_difference(all, shown, std::inserter(unseen_, unseen_.end()));
    // Slips first, since no game's check shows those.
    for (const Run& run : runs) add_slips(diagnosis, *run.record);
    for (const Run& run : runs) add_hidden_slips(diagnosis, *run.record);
    for (const Run& run : runs) add_stray(diagnosis, *run.record);
    if (!first) return;
    for (const std::string& key : unseen_) lost.emplace(key, first->faults.front());
  }

  std::set<std::string> all;
  std::map<std::string, FaultId> lost;
  std::optional<Blamed> first;

 private:
  void add_slips(Diagnosis& diagnosis, const GameRecord& record) {
    const ComparedRun& run = plain_run(record);
    for (const Deviation& slip : run.sure_slips()) {
      if (lost.contains(slip.key)) continue;
      const Blamed blamed = blame_slip(diagnosis, record, run, slip);
      lost[slip.key] = blamed.faults.front();
      if (!first) first = blamed;
    }
  }

  // Those in messages that a faulty function kept every game from reaching.
  void add_hidden_slips(Diagnosis& diagnosis, const GameRecord& record) {
    if (!record.replay) return;
    for (const Deviation& slip : record.replay->sure_slips()) {
      if (unseen_.contains(slip.key) && !lost.contains(slip.key))
        lost[slip.key] = blame_slip(diagnosis, record, *record.replay, slip).faults.front();
    }
  }

  void add_stray(Diagnosis& diagnosis, const GameRecord& record) {
    if (!goes_wrong(record.run)) return;
    const Blamed blamed = blame_run(diagnosis, record, {Aspect::kExactText});
    if (!first) first = blamed;
    lost.emplace(record.run.first_wrong() != nullptr ? record.run.first_wrong()->key : "ending",
                 blamed.faults.front());
    for (const std::string& key : keys_on(*record.run.expected)) {
      if (unseen_.contains(key)) lost.emplace(key, blamed.faults.front());
    }
  }

  std::set<std::string> unseen_;
};

// Each distinct message is an equal share. One that never came out exactly earns nothing either.
void judge_exact_text(Diagnosis& diagnosis, const Runs& runs) {
  const CheckId check{Aspect::kExactText};
  const LostMessages messages(diagnosis, runs);
  if (!messages.first) return diagnosis.ledger.pass(check);
  std::vector<FaultId> shares;
  for (const auto& [key, fault] : messages.lost) shares.push_back(fault);
  const auto shown = ranges::find(shares, messages.first->faults.front());
  if (shown != shares.end()) std::iter_swap(shares.begin(), shown);
  const double kept = 1 - static_cast<double>(shares.size()) /
                              static_cast<double>(std::max<size_t>(messages.all.size(), 1));
  const double score =
      std::round(diagnosis.assignment.manifest.exact_text_points * std::max(kept, 0.0) * 100) / 100;
  diagnosis.ledger.charge(check, Status::kFail, messages.first->symptom, shares, score);
}

bool reaches_undefined(const Reply& reply) {
  return reply.ending == Ending::kNotWritten ||
         (reply.ending == Ending::kBadAccess && reply.crash.misuse == Misuse::kUndefinedVariable);
}

bool is_about_linking(const Fault& fault) {
  constexpr std::array kCodes{Code::kCallsUnwritten, Code::kCallsOtherPrototype,
                              Code::kUndefinedVariable, Code::kFunctionMissing};
  return ranges::any_of(fault.symptom.findings,
                        [&](const Finding& finding) { return has(kCodes, finding.code); });
}

// A file that `g++` cannot link is no program, so even the games that it plays rightly earn
// nothing.
void fail_unlinked_games(Diagnosis& diagnosis, const std::vector<Runs>& games) {
  const std::string name = diagnosis.seen.undefined.value_or("");
  const FunctionId prototype = diagnosis.outline.functions.id_where(
      [&](const Function& function) { return !function.defined() && function.name == name; });
  const Symptom symptom{{{Code::kDoesNotLink,
                          prototype ? diagnosis.outline.position_of(prototype) : Position{},
                          {.quote = name}}}};
  std::vector<CheckId> unjudged;
  FaultId fault;
  for (size_t index = 0; index < games.size(); ++index) {
    const CheckId check = diagnosis.assignment.manifest.games[index].check();
    const Run* run = first_failure(games[index]);
    if (run == nullptr) {
      unjudged.push_back(check);
    } else if (!fault && reaches_undefined(*run->record->run.reply)) {
      const FaultId behind = diagnosis.ledger.fault_behind(check);
      if (is_about_linking(diagnosis.ledger.faults()[behind])) fault = behind;
    }
  }
  unjudged.push_back({Aspect::kExactText});
  if (!fault) fault = diagnosis.ledger.fault_for(unjudged.front(), symptom);
  for (const CheckId& check : unjudged)
    diagnosis.ledger.charge(check, Status::kMissing, symptom, {fault});
}

void miss_all(Diagnosis& diagnosis) {
  const Outline& outline = diagnosis.outline;
  const Symptom symptom{
      {{Code::kMainMissing, outline.main ? outline.position_of(outline.main) : Position{}}}};
  const std::vector<Game>& games = diagnosis.assignment.manifest.games;
  const FaultId fault = diagnosis.ledger.fault_for(games.front().check(), symptom);
  for (const Game& game : games)
    diagnosis.ledger.charge(game.check(), Status::kMissing, symptom, {fault});
  diagnosis.ledger.charge({Aspect::kExactText}, Status::kMissing, symptom, {fault});
}

}  // namespace

bool games_are_played_rightly(const Diagnosis& diagnosis) {
  const std::vector<Runs> games = runs_of_games(diagnosis);
  return games.size() == diagnosis.assignment.manifest.games.size() &&
         ranges::none_of(games, first_failure);
}

void judge_games(Diagnosis& diagnosis) {
  if (diagnosis.assignment.manifest.games.empty()) return;
  const std::vector<Runs> games = runs_of_games(diagnosis);
  if (games.empty()) return miss_all(diagnosis);
  Runs all;
  for (size_t index = 0; index < games.size(); ++index) {
    judge_game(diagnosis, games, index);
    append(all, games[index]);
  }
  if (diagnosis.seen.undefined) return fail_unlinked_games(diagnosis, games);
  judge_exact_text(diagnosis, all);
}

}  // namespace coursekit
