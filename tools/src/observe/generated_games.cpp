// A generated game has no points of its own. If it shows a mistake that no listed run shows, it is
// cut off there, and becomes one more run of the listed game that is most like it at that place.
#include <bit>
#include <map>

#include "observe/shrink.h"
#include "observe/steps.h"

namespace coursekit {
namespace {

constexpr size_t kMostGamesAdded = 6;

// Names the mistakes of a run, so that each counts once.
std::string crash_key(const Reply& reply) {
  return "ending " + std::to_string(static_cast<int>(reply.ending));
}

std::string failure_key(const ComparedRun& run) {
  const Deviation* wrong = run.first_wrong();
  const bool crashed_first = game_crashed(*run.reply) &&
                             (wrong == nullptr || wrong->actual.part == run.screen.typed.size());
  return crashed_first ? crash_key(*run.reply) : wrong != nullptr ? "wrong " + wrong->key : "";
}

std::set<std::string> all_keys(const ComparedRun& run) {
  std::set<std::string> keys{failure_key(run)};
  if (game_crashed(*run.reply)) keys.insert(crash_key(*run.reply));
  for (const Deviation& slip : run.sure_slips()) keys.insert("slip " + slip.key);
  return keys;
}

ComparedRun compared(Observing& observing, const std::shared_ptr<const Reply>& reply,
                     const Screen& expected) {
  const bool exact = ranges::all_of(observing.assignment.manifest.games, &Game::exact);
  return compare_run(reply, expected, observing.assignment.messages,
                     {.whole_game = true, .exact = exact, .until_wrong = true},
                     observing.runner.wording());
}

// A refused answer has no effect, so the screen without it is known.
Screen without_answer(Screen screen, size_t answer) {
  screen.typed.erase(screen.typed.begin() + static_cast<ptrdiff_t>(answer));
  screen.output.erase(screen.output.begin() + static_cast<ptrdiff_t>(answer) + 1);
  return screen;
}

// Whether a part is a refusal, and whether it follows one.
std::pair<bool, bool> refusals_at(const Messages& messages, const Screen& screen, size_t part) {
  return {messages.is_refusal(screen.output[part]),
          part > 0 && messages.is_refusal(screen.output[part - 1])};
}

// The game whose judged play is most like the last part of this screen. One that fails already is
// the better of two that are as like it. To refuse a good answer is a mistake about refusing too.
size_t most_like(const Observing& observing, const Screen& screen, bool refused_wrongly) {
  const Messages& messages = observing.assignment.messages;
  const size_t last = screen.typed.size();
  const auto before = [](const Screen& one, size_t part) {
    return part > 0 ? one.output[part - 1] : "";
  };
  const auto scale_of = [](const Screen& one) {
    return static_cast<int>(std::bit_width(ranges::max(one.output, {}, &std::string::size).size()));
  };
  const auto [refuses, retries] = refusals_at(messages, screen, last);
  std::pair<std::array<int, 8>, size_t> best{{-1}, 0};
  for (size_t index = observing.seen.games.size(); index-- > 0;) {
    const Game& game = observing.assignment.manifest.games[index];
    const bool fails = ranges::any_of(observing.seen.games[index], goes_wrong, &GameRecord::run);
    for (size_t run = 0; run < game.runs.size(); ++run) {
      const Screen& listed = observing.assignment.games[index][run];
      for (size_t part = game.runs[run].judged_from;
           part < listed.output.size() && part <= game.runs[run].judged_to; ++part) {
        const std::pair own = refusals_at(messages, listed, part);
        const std::array<int, 8> likeness{
            keys_in(listed.output[part]) == keys_in(screen.output[last]),
            game.about_refusing == (refuses || retries || refused_wrongly),
            own.first == refuses,
            own.second == retries,
            -std::abs(scale_of(listed) - scale_of(screen)),
            prompt_of(listed, part > 0 ? part - 1 : 0) ==
                prompt_of(screen, last > 0 ? last - 1 : 0),
            keys_in(before(listed, part)) == keys_in(before(screen, last)),
            fails};
        if (likeness >= best.first) best = {likeness, index};
      }
    }
  }
  return best.second;
}

void add_run(Observing& observing, size_t game, const Screen& screen) {
  const auto expected = std::make_shared<const Screen>(screen);
  observing.seen.games[game].push_back(
      {.run = compared(observing, observing.program.call({.typed = screen.typed}), *expected),
       .generated = expected});
}

// Which game it counts in is settled before the solution's object code is asked for a smaller one.
void add_failure(Observing& observing, const ComparedRun& run) {
  const Messages& messages = observing.assignment.messages;
  const std::string key = failure_key(run);
  bool costly = ran_out(*run.reply);
  const auto fails_alike = [&](const Screen& expected) -> std::optional<Screen> {
    if (costly) return std::nullopt;
    const ComparedRun again = compared(
        observing, observing.program.call_once({.typed = expected.typed}, Sharing::kShared),
        expected);
    costly = ran_out(*again.reply);
    return failure_key(again) == key ? std::optional(first_parts(expected, failing_part(again)))
                                     : std::nullopt;
  };
  const auto without_needless_refusals = [&](Screen screen) {
    for (size_t part = screen.typed.size(); part-- > 1;) {
      if (part < screen.typed.size() && messages.is_refusal(screen.output[part]))
        screen = fails_alike(without_answer(screen, part - 1)).value_or(screen);
    }
    return screen;
  };
  Screen screen = without_needless_refusals(first_parts(*run.expected, failing_part(run)));
  const size_t game =
      most_like(observing, screen, messages.is_refusal(run.screen.output.at(failing_part(run))));
  // A lower answer may be one that is refused.
  if (!costly)
    screen = without_needless_refusals(
        shrunk_game(observing.assignment, observing.program, screen, fails_alike));
  add_run(observing, game, screen);
}

// Those that were accepted before the run went wrong.
size_t good_answers_in(const Messages& messages, const ComparedRun& run) {
  if (!goes_wrong(run)) return 0;
  const auto parts = run.expected->output.begin();
  return std::count_if(parts, parts + static_cast<ptrdiff_t>(failing_part(run)),
                       [&](const std::string& part) { return !messages.is_refusal(part); });
}

// The games that do not go exactly right, up to one that runs out of time. Those that go wrong
// soonest come first, since they make the shortest examples.
std::vector<ComparedRun> differing_games(Observing& observing) {
  std::multimap<size_t, ComparedRun> by_length;
  for (const GeneratedTest& game : observing.assignment.generated_games) {
    const Screen& expected = game.recording.screen;
    const std::shared_ptr<const Reply> reply =
        observing.program.call({.typed = expected.typed}, Sharing::kShared);
    if (!game_crashed(*reply) && screen_of(*reply) == expected) continue;
    ComparedRun run = compared(observing, reply, expected);
    const size_t length = good_answers_in(observing.assignment.messages, run);
    by_length.emplace(length, std::move(run));
    if (ran_out(*reply)) break;
  }
  std::vector<ComparedRun> runs;
  for (auto& [length, run] : by_length) runs.push_back(std::move(run));
  return runs;
}

}  // namespace

std::optional<Screen> failing_start(Observing& observing, const Screen& expected) {
  const ComparedRun run =
      compared(observing, observing.program.call_once({.typed = expected.typed}, Sharing::kShared),
               expected);
  return goes_wrong(run) ? std::optional(first_parts(expected, failing_part(run))) : std::nullopt;
}

void play_generated_games(Observing& observing) {
  const Assignment& assignment = observing.assignment;
  if (observing.seen.games.empty() || assignment.manifest.answers.items.empty()) return;
  if (assignment.generated_games.empty())
    fail_unrecorded(assignment.manifest, "the generated games");
  std::set<std::string> known;
  for (const std::vector<GameRecord>& records : observing.seen.games) {
    for (const GameRecord& record : records) {
      // Each game would take all of its time, or stop at the same missing function.
      if (ran_out(*record.run.reply) || record.run.reply->ending == Ending::kNotWritten) return;
      known.merge(all_keys(record.run));
    }
  }
  size_t added = 0;
  for (const ComparedRun& run : differing_games(observing)) {
    if (added >= kMostGamesAdded) return;
    if (goes_wrong(run) && known.insert(failure_key(run)).second) {
      add_failure(observing, run);
      ++added;
    }
    for (const Deviation& slip : run.comparison.slips) {
      if ((goes_wrong(run) && slip.expected.part >= failing_part(run)) ||
          !known.insert("slip " + slip.key).second)
        continue;
      add_run(observing, 0, first_parts(*run.expected, slip.expected.part));
      ++added;
    }
  }
}

}  // namespace coursekit
