// A program may have been written to pass just the tests that a student can see. So a grader also
// draws inputs from the file's own digest, which nobody can know before the file is finished. The
// solution's object code says what they should give. A difference is only a warning.
#include "assignment/inputs.h"
#include "observe/generated_calls.h"
#include "observe/shrink.h"
#include "observe/steps.h"

namespace coursekit {
namespace {

constexpr size_t kCallsDrawn = 40;
constexpr size_t kGamesDrawn = 6;
constexpr size_t kAnswersForACall = 50;
constexpr size_t kAnswersForAGame = 150;

// Low answers are the likelier to be accepted.
Strings random_answers(Random& random, const Choices& choices, size_t count) {
  Strings typed;
  while (choices.size() > 0 && typed.size() < count)
    typed.push_back(choices.text_at(random() % 2 == 0
                                        ? random() % choices.size()
                                        : random() % (choices.size() / 2 + 1) % choices.size()));
  return typed;
}

std::vector<GeneratedTest> random_tests(Random& random, const Bench& solution) {
  const Role& role = solution.role();
  std::vector<GeneratedTest> drawn;
  for (size_t count = 0; count < kCallsDrawn; ++count) {
    const std::optional<Drawn> one = draw_arguments(role, random_chooser(random));
    if (!one) continue;
    drawn.push_back({{}, one->arguments});
    drawn.back().recording.screen.typed = random_answers(
        random, Choices(role.inputs.value_or(Inputs{}).typing.items, false, one->variables),
        kAnswersForACall);
  }
  return answered_by(solution, drawn);
}

// The call, with the student's own name for the function.
std::optional<std::string> failing_call(Random& random, const Bench& bench) {
  const std::optional<Bench> solution = with_solution(bench);
  if (!solution) return std::nullopt;
  const std::optional<Trial> failure = first_failing_test(bench, random_tests(random, *solution));
  if (!failure) return std::nullopt;
  CallOrder order = shrunk_call(bench, *failure).calls.front().order;
  const std::vector<Value> arguments = order.arguments;
  order.function = bench.callee().function().name;
  ranges::transform(bench.binding.order, order.arguments.begin(),
                    [&](int position) { return arguments[position]; });
  return heading_of(order);
}

std::optional<Screen> failing_game(Random& random, Observing& observing) {
  const Assignment& assignment = observing.assignment;
  const Choices choices(assignment.manifest.answers.items, false, {});
  for (size_t count = 0; count < kGamesDrawn; ++count) {
    const std::optional<Screen> right = solutions_game(
        assignment, observing.program, random_answers(random, choices, kAnswersForAGame));
    if (std::optional<Screen> failing = right ? failing_start(observing, *right) : std::nullopt)
      return failing;
  }
  return std::nullopt;
}

}  // namespace

void try_unseen_inputs(Observing& observing) {
  Observations& seen = observing.seen;
  const Outline& outline = observing.program.outline();
  Random random(std::stoul(digest(outline.text).substr(0, 8), nullptr, 16));
  bool all_pass = !seen.games.empty();
  for (const RoleId role : seen.matches.ids()) {
    const std::vector<Trial>& trials = seen.trials[role];
    all_pass = all_pass && all_behave(trials);
    if (!observing.assignment.manifest.roles[role].inputs || trials.empty() || !all_behave(trials))
      continue;
    const TrialCall& usual = trials.front().calls.front();
    const Binding& binding = seen.matches[role].binding;
    if (const auto call = failing_call(
            random, observing.runner.bench_for(role, binding, usual.cout, usual.run.conditions))) {
      seen.unseen_failures.push_back(
          {Code::kFailsUnseenInput, outline.position_of(binding.function), {.quote = *call}});
      return;
    }
  }
  for (const std::vector<GameRecord>& records : seen.games)
    all_pass = all_pass && ranges::none_of(records, goes_wrong, &GameRecord::run);
  if (!all_pass || observing.assignment.manifest.answers.items.empty()) return;
  if (const std::optional<Screen> game = failing_game(random, observing))
    seen.unseen_failures.push_back({Code::kFailsUnseenInput,
                                    outline.position_of(outline.main),
                                    {.quote = "a game typing " + typing_text(game->typed)}});
}

}  // namespace coursekit
