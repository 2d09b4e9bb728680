#include "diagnose/games.h"

#include <fmt/core.h>

#include <cmath>

#include "diagnose/symptom.h"

namespace coursekit {
namespace {

struct Run {
  const GameRun* plan;
  ComparedRun compared;

  // A game may end by `exit`, which a single function may not.
  bool crashed() const {
    return was_cut_short(*compared.reply) && compared.reply->ending != Ending::kExited;
  }
  const Deviation* first_wrong() const {
    return compared.comparison.wrong.empty() ? nullptr : &compared.comparison.wrong.front();
  }
  bool strayed_early() const {
    return first_wrong() != nullptr && first_wrong()->actual.part < plan->judged_from;
  }
  bool played_rightly() const {
    const auto judged = [&](const Deviation& wrong) {
      const Place place = wrong.expected;
      const bool stops_before_prompt =
          wrong.size == 0 && place.part == plan->typed.size() &&
          compared.expected->output.back().find('\n', place.offset) == std::string::npos;
      return place.part >= plan->judged_from && (plan->judges_last_prompt || !stops_before_prompt);
    };
    return !crashed() && compared.screen.typed.size() == plan->typed.size() &&
           ranges::none_of(compared.comparison.wrong, judged);
  }
};

using Runs = std::vector<Run>;

std::vector<Runs> play_all(TestSetup& setup) {
  const Assignment& assignment = setup.assignment;
  std::vector<Runs> games;
  for (const Game& game : assignment.manifest.games) {
    const std::vector<Screen>& screens = assignment.games[games.size()];
    Runs& runs = games.emplace_back();
    for (const GameRun& plan : game.runs) {
      if (runs.size() >= screens.size() || screens[runs.size()].typed != plan.typed) {
        fail_unrecorded(assignment.manifest, "game." + game.id);
      }
      Request request;
      request.typed = plan.typed;
      const Reply& reply = setup.program.call(request);
      runs.push_back(
          {&plan, compare_run(reply, screens[runs.size()], assignment.messages, Edges::kExact)});
      const Deviation* wrong = runs.back().first_wrong();
      learn_formats(setup, reply, wrong == nullptr ? kWholeScreen : wrong->actual);
    }
  }
  return games;
}

const Run* first_failure(const Runs& runs) {
  return first(runs, [](const Run& run) { return !run.played_rightly(); });
}

void fail_on_run(TestSetup& setup, const Run& run, Check& check) {
  const ComparedRun& compared = run.compared;
  const Deviation* wrong = run.first_wrong();
  const bool ending_first =
      run.crashed() && (wrong == nullptr || wrong->actual.part == compared.screen.typed.size());
  const size_t typed = ending_first ? compared.screen.typed.size() : wrong->actual.part;
  check.typed.assign(run.plan->typed.begin(), run.plan->typed.begin() + static_cast<int>(typed));
  if (ending_first) return fail_on_ending(setup, *compared.reply, check);
  fail_on_deviation(setup, compared, *wrong, setup.outline.main, check);
}

// A game that went astray on the way to its point waits for the earlier game that is about that.
void judge_game(TestSetup& setup, const std::vector<Runs>& games, size_t index,
                std::vector<Check>& checks) {
  Check& check = checks[index];
  const Run* run = first_failure(games[index]);
  if (run == nullptr) return check.settle(Status::kPass);
  for (size_t earlier = 0; run->strayed_early() && earlier < index; ++earlier) {
    const Run* other = first_failure(games[earlier]);
    if (other == nullptr || other->first_wrong() == nullptr ||
        other->first_wrong()->key != run->first_wrong()->key)
      continue;
    return check.block(
        checks[earlier].id,
        fmt::format("The game does not get this far until `{}` passes.", checks[earlier].id));
  }
  fail_on_run(setup, *run, check);
  if (run->compared.reply->ending == Ending::kNotWritten) check.status = Status::kMissing;
}

// Each distinct message is an equal share. One that never came out exactly earns nothing either.
void judge_exact_text(TestSetup& setup, const std::vector<Runs>& games, Check& check) {
  std::set<std::string> all;
  std::set<std::string> shown;
  std::set<std::string> lost;
  const Run* slipped = nullptr;
  const Run* strayed = nullptr;
  for (const Runs& runs : games) {
    for (const Run& run : runs) {
      const Comparison& comparison = run.compared.comparison;
      all.merge(keys_on(*run.compared.expected));
      shown.insert(comparison.shown.begin(), comparison.shown.end());
      const Deviation* wrong = run.first_wrong();
      if (wrong != nullptr || run.crashed()) lost.insert(wrong != nullptr ? wrong->key : "ending");
      if ((wrong != nullptr || run.crashed()) && strayed == nullptr) strayed = &run;
      for (const Deviation& slip : comparison.slips) {
        if (wrong != nullptr && slip.actual.part > wrong->actual.part) break;
        lost.insert(slip.key);
        if (slipped == nullptr) slipped = &run;
      }
    }
  }
  ranges::set_difference(all, shown, std::inserter(lost, lost.end()));
  if (slipped != nullptr) {
    const Deviation& slip = slipped->compared.comparison.slips.front();
    const Strings& typed = slipped->plan->typed;
    check.typed.assign(typed.begin(), typed.begin() + static_cast<int>(slip.actual.part));
    fail_on_deviation(setup, slipped->compared, slip, setup.outline.main, check);
  } else if (strayed != nullptr) {
    fail_on_run(setup, *strayed, check);
  } else {
    return check.settle(Status::kPass);
  }
  const double kept =
      1 - static_cast<double>(lost.size()) / static_cast<double>(std::max<size_t>(all.size(), 1));
  check.score = std::round(check.max_score * std::max(kept, 0.0) * 100) / 100;
}

}  // namespace

std::vector<Check> game_checks(const Manifest& manifest) {
  std::vector<Check> checks;
  checks.reserve(manifest.games.size() + 1);
  for (const Game& game : manifest.games)
    checks.push_back(new_check("game." + game.id, game.title, game.stage, game.points));
  if (!checks.empty()) {
    checks.push_back(new_check("game.exact_text", "every game's text is exact",
                               manifest.exact_text_stage, manifest.exact_text_points));
  }
  return checks;
}

std::vector<Check> judge_games(TestSetup& setup) {
  std::vector<Check> checks = game_checks(setup.assignment.manifest);
  const Outline& outline = setup.outline;
  if (outline.main < 0 || outline.is_stub(outline.functions[outline.main])) {
    for (Check& check : checks) {
      check.settle(Status::kMissing, "`main` is not written yet, so there is no game to play.");
      if (outline.main >= 0)
        check.line = outline.line_of(outline.functions[outline.main].definition);
    }
    return checks;
  }
  const std::vector<Runs> games = play_all(setup);
  for (size_t index = 0; index < games.size(); ++index) judge_game(setup, games, index, checks);
  if (!checks.empty()) judge_exact_text(setup, games, checks.back());
  return checks;
}

}  // namespace coursekit
