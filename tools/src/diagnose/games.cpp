// Whole games: each is judged on its play, and `game.exact_text` on the text of them all.
#include <cmath>

#include "diagnose/causes.h"
#include "diagnose/symptom.h"

namespace coursekit {
namespace {

// One run of a game, beside what the manifest says it is about.
struct Run {
  const GameRun* plan;
  const ComparedRun* seen;

  const Deviation* first_wrong() const { return seen->first_wrong(); }
  // A game may end by `exit`, which a single function may not.
  bool crashed() const {
    return was_cut_short(*seen->reply) && seen->reply->ending != Ending::kExited;
  }
  bool strayed() const { return first_wrong() != nullptr || crashed(); }
  bool strayed_early() const {
    return first_wrong() != nullptr && first_wrong()->actual.part < plan->judged_from;
  }
  bool crashed_first() const {
    return crashed() &&
           (first_wrong() == nullptr || first_wrong()->actual.part == seen->screen.typed.size());
  }
  bool played_rightly() const {
    const auto judged = [&](const Deviation& wrong) {
      const Place place = wrong.expected;
      const bool stops_before_prompt =
          wrong.size == 0 && place.part == plan->typed.size() &&
          seen->expected->output.back().find('\n', place.offset) == std::string::npos;
      return place.part >= plan->judged_from && (plan->judges_last_prompt || !stops_before_prompt);
    };
    return !crashed() && seen->screen.typed.size() == plan->typed.size() &&
           ranges::none_of(seen->comparison.wrong, judged);
  }
};

using Runs = std::vector<Run>;

std::vector<Runs> runs_of_games(const Diagnosis& diagnosis) {
  std::vector<Runs> games;
  for (const std::vector<ComparedRun>& seen : diagnosis.seen.games) {
    const Game& game = diagnosis.assignment.manifest.games[games.size()];
    Runs& runs = games.emplace_back();
    for (const GameRun& plan : game.runs) runs.push_back({&plan, &seen.at(runs.size())});
  }
  return games;
}

const Run* first_failure(const Runs& runs) {
  const auto found = ranges::find_if_not(runs, &Run::played_rightly);
  return found == runs.end() ? nullptr : &*found;
}

// With the values typed up to the place, and the one that either line ends with.
Symptom symptom_at(const Diagnosis& diagnosis, const Run& run, const Deviation& deviation) {
  Symptom symptom = symptom_of_deviation(diagnosis, *run.seen, deviation, diagnosis.outline.main);
  const bool prompts = ends_at_read(*run.seen->expected, deviation.expected) ||
                       ends_at_read(run.seen->screen, deviation.actual);
  symptom.example.typed = run.plan->typed;
  symptom.example.typed.resize(deviation.actual.part + (prompts ? 1 : 0));
  return symptom;
}

struct Blamed {
  Symptom symptom;
  FaultId fault;
};

// The first thing that went wrong in a run that strayed.
Blamed blame_run(Diagnosis& diagnosis, const Run& run, const CheckId& check) {
  const Deviation* wrong = run.crashed_first() ? nullptr : run.first_wrong();
  Symptom symptom;
  std::vector<Trait> traits;
  if (wrong == nullptr) {
    symptom = symptom_of_ending(diagnosis, *run.seen->reply, diagnosis.outline.main);
    symptom.example.typed = run.seen->screen.typed;
    traits = traits_of_ending(symptom);
    // A limit stops a run at any line of its loop.
    if (traits.empty() || ran_out(*run.seen->reply) || run.seen->reply->ending == Ending::kFlooded)
      traits.push_back({Trait::kEnding, 0, name_of(symptom.findings.front().code)});
    if (run.first_wrong() != nullptr)
      traits.push_back({Trait::kPlayExpected, 0, run.first_wrong()->key});
  } else {
    symptom = symptom_at(diagnosis, run, *wrong);
    traits = {{Trait::kPlayExpected, 0, wrong->key}};
    const std::string shown = message_key(symptom.difference.actual);
    if (!shown.empty()) traits.push_back({Trait::kPlayShown, 0, shown});
  }
  const FaultId cause = cause_of_wrong_play(diagnosis, *run.seen, wrong);
  return {symptom, cause ? cause : diagnosis.ledger.fault_for(check, symptom, traits)};
}

Blamed blame_slip(Diagnosis& diagnosis, const Run& run, const Deviation& slip) {
  const Symptom symptom = symptom_at(diagnosis, run, slip);
  const FaultId cause = cause_of_slip(diagnosis, *run.seen, slip);
  if (!cause && is_part_of_wrong_play(*run.seen, slip, symptom))
    return {symptom, blame_run(diagnosis, run, {Aspect::kExactText}).fault};
  return {symptom, cause ? cause
                         : diagnosis.ledger.fault_for({Aspect::kExactText}, symptom,
                                                      traits_of_slip(diagnosis, symptom, slip))};
}

// A game that went astray on the way to its point waits for the earlier game that is about that.
void judge_game(Diagnosis& diagnosis, const std::vector<Runs>& games, size_t index) {
  const std::vector<Game>& plans = diagnosis.assignment.manifest.games;
  const CheckId check = plans[index].check();
  const Run* run = first_failure(games[index]);
  if (run == nullptr) return diagnosis.ledger.pass(check);
  for (size_t earlier = 0; run->strayed_early() && earlier < index; ++earlier) {
    const Run* other = first_failure(games[earlier]);
    if (other != nullptr && other->first_wrong() != nullptr &&
        other->first_wrong()->key == run->first_wrong()->key)
      return diagnosis.ledger.block(check, plans[earlier].check(), Code::kGameWaits);
  }
  const Blamed blamed = blame_run(diagnosis, *run, check);
  const bool unwritten = run->seen->reply->ending == Ending::kNotWritten;
  diagnosis.ledger.charge(check, unwritten ? Status::kMissing : Status::kFail, blamed.symptom,
                          {blamed.fault});
}

// Each distinct message is an equal share. One that never came out exactly earns nothing either.
void judge_exact_text(Diagnosis& diagnosis, const Runs& runs) {
  const CheckId check{Aspect::kExactText};
  std::set<std::string> all;
  std::set<std::string> shown;
  std::map<std::string, FaultId> lost;
  std::vector<Blamed> blames;  // slips first, since no game's check shows those
  for (const Run& run : runs) {
    all.merge(keys_on(*run.seen->expected));
    shown.insert(run.seen->comparison.shown.begin(), run.seen->comparison.shown.end());
    for (const Deviation& slip : run.seen->sure_slips()) {
      if (!lost.contains(slip.key))
        lost[slip.key] = blames.emplace_back(blame_slip(diagnosis, run, slip)).fault;
    }
  }
  for (const Run& run : runs) {
    if (!run.strayed()) continue;
    const FaultId fault = blames.emplace_back(blame_run(diagnosis, run, check)).fault;
    lost.emplace(run.first_wrong() != nullptr ? run.first_wrong()->key : "ending", fault);
    for (const std::string& key : keys_on(*run.seen->expected)) {
      if (!shown.contains(key)) lost.emplace(key, fault);
    }
  }
  if (blames.empty()) return diagnosis.ledger.pass(check);
  for (const std::string& key : all) {
    if (!shown.contains(key)) lost.emplace(key, blames.front().fault);
  }

  std::vector<FaultId> shares;
  for (const auto& [key, fault] : lost) shares.push_back(fault);
  std::iter_swap(shares.begin(), ranges::find(shares, blames.front().fault));
  const double kept =
      1 - static_cast<double>(lost.size()) / static_cast<double>(std::max<size_t>(all.size(), 1));
  const double score =
      std::round(diagnosis.assignment.manifest.exact_text_points * std::max(kept, 0.0) * 100) / 100;
  diagnosis.ledger.charge(check, Status::kFail, blames.front().symptom, shares, score);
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
  judge_exact_text(diagnosis, all);
}

}  // namespace coursekit
