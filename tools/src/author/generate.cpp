#include "author/generate.h"

#include "assignment/generated.h"
#include "author/choose_arguments.h"
#include "author/explore.h"
#include "base/error.h"
#include "observe/generated_calls.h"

namespace coursekit {
namespace {

// Every `check` pays for these.
constexpr size_t kMostCalls = 64;
constexpr size_t kMostTextOfCalls = 16 * kKilobyte;
constexpr size_t kMostTextOfGames = 128 * kKilobyte;  // besides the longest and the stubborn one
constexpr size_t kMostTextOfSweeps = 64 * kKilobyte;
constexpr size_t kUsualGame = 10 * kKilobyte;
// A program with longer words must have room too.
constexpr size_t kStubbornRun = 56 * kKilobyte;
constexpr size_t kLongestGame = 320 * kKilobyte;
constexpr int kMostSweeps = 8;
constexpr int kMostIdleRuns = 60;  // in a row, that try nothing new

std::string text_of(std::string heading, std::vector<GeneratedTest> tests) {
  Strings texts;
  ranges::transform(tests, std::back_inserter(texts), generated_text);
  ranges::stable_sort(texts, {}, &std::string::size);
  return std::move(heading) + join(texts, "");
}

// `again` runs one of the stored tests on the solution.
std::optional<std::string> still_true(
    const Manifest& manifest, const Role* role,
    const std::function<GeneratedTest(const GeneratedTest&)>& again) {
  const fs::path file = generated_file(manifest, role);
  const std::string stored = fs::exists(file) ? read_expected(file) : "";
  std::string text = generated_heading(manifest, role);
  if (!stored.starts_with(text)) return std::nullopt;
  const std::vector<GeneratedTest> tests = read_generated(file);
  for (const GeneratedTest& test : tests) text += generated_text(again(test));
  return text == stored && !tests.empty() ? std::optional(text) : std::nullopt;
}

GeneratedTest recorded_call(const Bench& bench, const CallOrder& order) {
  return as_test(bench, order,
                 *bench.program.call_once(request_for(order, bench.callee(), bench.format, {})));
}

std::vector<GeneratedTest> new_calls(const Bench& bench) {
  const Role& role = bench.role();
  const Strings typing = role.inputs.value_or(Inputs{}).typing.items;
  Random random;
  const std::vector<Drawn> arguments = choose_arguments(role, random, kMostCalls);
  if (arguments.empty())
    fail("no arguments meet all that the `inputs` of `{}` ask. Allow more.", role.id);
  Coverage coverage;
  std::vector<GeneratedTest> tests;
  size_t size = 0;
  const auto exploration_of = [&](const Drawn& drawn, size_t most_output) {
    return Exploration{
        bench.program, bench.assignment.messages,
        request_for({role.id, drawn.arguments, {}}, bench.callee(), bench.format, {}),
        Choices(typing, false, drawn.variables), most_output};
  };
  // The same arguments come round again for as long as there is something new to type.
  for (size_t at = 0; tests.size() < kMostCalls && size < kMostTextOfCalls &&
                      at < (typing.empty() ? arguments.size() : 2 * kMostCalls);
       ++at) {
    const Drawn& drawn = arguments[at % arguments.size()];
    CallOrder order{role.id, drawn.arguments, {}};
    int gain = at < arguments.size() ? 1 : 0;
    Screen screen;
    try {
      screen = cover(exploration_of(drawn, kMostTextOfCalls), random, coverage, gain);
    } catch (const Error& problem) {
      fail("the `inputs` of `{}` allow the call {}, and there the solution fails: {}", role.id,
           heading_of(order), problem.what());
    }
    if (screen.waiting || gain == 0) continue;
    order.typed = screen.typed;
    size += generated_text(tests.emplace_back(recorded_call(bench, order))).size();
  }
  if (tests.empty())
    fail("no `typing` that the `inputs` of `{}` allow makes the solution return. Allow more.",
         role.id);
  for (size_t at = 0; at < arguments.size() && !typing.empty(); ++at) {
    const Exploration exploration = exploration_of(arguments[at], kStubbornRun);
    Policy policy;
    const std::optional<Screen> stubborn = insist(exploration, follow(exploration, policy, 0));
    if (!stubborn || stubborn->waiting) continue;
    tests.push_back(recorded_call(bench, {role.id, arguments[at].arguments, stubborn->typed}));
    break;
  }
  return tests;
}

// Each prompt in turn gets the share that makes the game longest.
Screen longest_game(const Exploration& exploration) {
  constexpr double kLow = 0.25;
  Policy policy;
  Screen longest = follow(exploration, policy, kLow);
  for (const auto& [prompt, first_share] : Policy(policy)) {
    for (const double share : {0.0, 0.5, 1.0}) {
      Policy changed = policy;
      changed[prompt] = share;
      Screen screen = follow(exploration, changed, kLow);
      if (screen.typed.size() <= longest.typed.size()) continue;
      longest = std::move(screen);
      policy = changed;
    }
  }
  return longest;
}

std::vector<GeneratedTest> new_games(const Assignment& assignment, Program& solution) {
  Exploration exploration{solution,
                          assignment.messages,
                          {},
                          Choices(assignment.manifest.answers.items, false, {}),
                          kLongestGame};
  std::vector<GeneratedTest> games;
  size_t size = 0;
  const auto add = [&](const Screen& screen) {
    if (ranges::any_of(games,
                       [&](const GeneratedTest& game) { return game.recording.screen == screen; }))
      return;
    size += generated_text(games.emplace_back(GeneratedTest{{"", screen, {}}})).size();
  };
  add(longest_game(exploration));
  exploration.most_output = kStubbornRun;
  Policy lowest;
  const Screen plain = follow(exploration, lowest, 0);
  add(insist(exploration, plain).value_or(plain));
  size = 0;
  exploration.most_output = 2 * kUsualGame;
  add(longest_game(exploration));  // what goes wrong after some turns is easier to follow in this
  exploration.most_output = kUsualGame;
  for (const double share : {0.0, 1.0}) {
    Policy policy;
    add(follow(exploration, policy, share));
  }
  Random random;
  Coverage coverage;
  for (int idle = 0; idle < kMostIdleRuns && size < kMostTextOfGames;) {
    int gain = 0;
    const Screen screen = cover(exploration, random, coverage, gain);
    idle = gain > 0 ? 0 : idle + 1;
    if (gain > 0) add(screen);
  }
  size = 0;
  exploration.most_output = 2 * kUsualGame;
  std::set<std::string> swept;
  for (int count = 0; count < kMostSweeps && size < kMostTextOfSweeps; ++count)
    add(sweep(exploration, random, swept));
  return games;
}

}  // namespace

std::string generated_calls_text(const Bench& bench) {
  const Manifest& manifest = bench.assignment.manifest;
  const auto again = [&](const GeneratedTest& test) {
    return test.arguments.size() == bench.role().parameters.size()
               ? recorded_call(bench, order_of(bench.role(), test))
               : GeneratedTest{};
  };
  if (std::optional<std::string> stored = still_true(manifest, &bench.role(), again))
    return *stored;
  return text_of(generated_heading(manifest, &bench.role()), new_calls(bench));
}

std::string generated_games_text(const Assignment& assignment, Program& solution) {
  const Manifest& manifest = assignment.manifest;
  const auto again = [&](const GeneratedTest& game) {
    return GeneratedTest{
        {"", screen_of(*solution.call_once({.typed = game.recording.screen.typed})), {}}};
  };
  if (std::optional<std::string> stored = still_true(manifest, nullptr, again)) return *stored;
  try {
    return text_of(generated_heading(manifest, nullptr), new_games(assignment, solution));
  } catch (const Error& problem) {
    fail("the solution fails in a game that `answers` allows: {}", problem.what());
  }
}

}  // namespace coursekit
