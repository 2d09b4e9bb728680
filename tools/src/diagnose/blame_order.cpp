// Calls in `main` that are missing, extra or out of order, and the conditions behind them.
#include "diagnose/traced_game.h"

namespace coursekit {
namespace {

// Whether the solution makes a call of this role between the same two reads, from here on.
bool comes_soon(const TracedGame& game, RoleId role) {
  return ranges::any_of(game.whole_solution, [&](const MainCall& call) {
    return call.role == role && call.start.part == game.wrong.expected.part &&
           call.end > game.wrong.expected;
  });
}

// Nothing in the loop prints or reads before this line does.
bool starts_a_round(const TracedGame& game, int loop, int line) {
  const auto is_earlier = [&](int node) {
    return game.outline.node(node).begin > game.outline.node(loop).begin &&
           game.outline.line_of(node) < line;
  };
  return ranges::none_of(game.code.find(Kind::kString), is_earlier) &&
         ranges::none_of(game.student_calls, [&](const MainCall& call) {
           return game.prints_or_reads(call.role) && game.code.holds(loop, call.line) &&
                  call.line < line;
         });
}

// A call that spoke where the wanted one should have begun, and that the solution does not make.
const MainCall* extra_call_before(const TracedGame& game) {
  for (const MainCall& call : game.student_calls) {
    if (&call == game.actual) break;
    if (game.prints_or_reads(call.role) && call.start.part >= game.expected->start.part &&
        count_calls(game.student_calls, call.role, &call) >=
            count_calls(game.solution_calls, call.role, nullptr))
      return &call;
  }
  return nullptr;
}

// The line after which a missing call belongs: that of the step or question which comes before it
// in the solution, or else that of the last step.
int line_ahead_of(const TracedGame& game, RoleId role, const MainCall* next) {
  const bool known = game.expected != nullptr && game.expected->role == role &&
                     game.expected != game.solution_calls.data();
  int line = 0;
  for (const MainCall& call : game.student_calls) {
    if (&call == next) break;
    if (game.prints_or_reads(call.role)) line = 0;
    if (known && line == 0 && call.role == std::prev(game.expected)->role) line = call.line;
  }
  return line > 0 ? line : game.line_before(next, false);
}

// A call that was right in earlier rounds must stay. What is wrong is that nothing stops it now.
Finding call_after_the_end(const TracedGame& game) {
  const MainCall& seen = *game.actual;
  if (ranges::count(game.student_calls, seen.line, &MainCall::line) == 1)
    return game.at_call(Code::kExtraCall, seen);
  for (const int call : game.code.calls_of(seen.function)) {
    const int guard = game.code.holds(call, seen.line)
                          ? game.code.guard_of(call, game.line_before(&seen, false))
                          : -1;
    if (game.outline.kind(guard) == Kind::kIf)
      return {Code::kWrongCondition, game.code.condition_of(guard), {.line = seen.line}};
  }
  return game.at_call(Code::kCallAfterEnd, seen);
}

// Of the role's calls before `next`, the latest that does not follow what the solution's follows,
// or else the latest.
const MainCall* surplus_call(const TracedGame& game, RoleId role, const MainCall* next) {
  const auto right = ranges::find(game.whole_solution, role, &MainCall::role);
  const RoleId expected = right == game.whole_solution.begin() || right == game.whole_solution.end()
                              ? RoleId()
                              : std::prev(right)->role;
  const MainCall* latest = nullptr;
  const MainCall* misplaced = nullptr;
  RoleId previous;
  for (const MainCall* call = game.student_calls.data(); call != next; previous = (call++)->role) {
    if (call->role == role) latest = call;
    if (call->role == role && previous != expected) misplaced = call;
  }
  return misplaced != nullptr ? misplaced : latest;
}

}  // namespace

Finding missing_call(const TracedGame& game, RoleId role, const MainCall* next) {
  const std::string& name = game.name_for(role);
  if (auto named = game.warning_about(
          Code::kFunctionNotCalled, [&](const Finding& one) { return one.facts.function == name; }))
    return *named;
  std::vector<int> calls = game.code.calls_of(game.function_for(role));
  const int last = game.line_before(next, true);
  const int loop = game.code.loop_around(last);
  // In the order in which they could have come next.
  ranges::stable_sort(calls, {}, [&](int call) { return game.outline.line_of(call) <= last; });
  for (const int call : calls) {
    const int line = game.outline.line_of(call);
    if (line <= last && (loop < 0 || !game.code.holds(loop, line))) continue;
    int guard = game.code.guard_of(call, last);
    if (guard < 0 && line <= last) guard = loop;
    const bool branch = game.outline.kind(guard) == Kind::kIf;
    // What let the next call run has kept nothing from running.
    const bool passed =
        next != nullptr && guard >= 0 &&
        (branch ? game.code.guard_of(call, next->line) < 0 : game.code.holds(guard, next->line));
    const bool not_reached = next != nullptr && guard >= 0 && last < next->line &&
                             next->line < game.code.condition_of(guard).line;
    if (guard >= 0 && !passed && !not_reached && (game.prints_or_reads(role) || branch))
      return {branch ? Code::kWrongBranch : Code::kLoopEndsEarly,
              game.code.condition_of(guard),
              {.function = name}};
    if (next != nullptr && last < next->line && next->line < line &&
        game.code.guard_of(call, next->line) < 0)
      return {Code::kCallTooEarly,
              game.outline.start_of_line(next->line),
              {.function = game.name_for(next->role), .other_function = name}};
    if (guard < 0) break;  // nothing but a jump can have passed over it
  }
  if (const int once =
          calls.empty() || next != nullptr || loop >= 0 ? -1 : game.code.outermost_if(calls.back());
      once >= 0 && game.code.holds(once, last) &&
      count_calls(game.student_calls, role, nullptr) > 0 && game.prints_or_reads(role) &&
      game.goes_on())
    return {Code::kRunsOnce, game.code.condition_of(once)};
  return {Code::kMissingCall,
          game.outline.start_of_line(line_ahead_of(game, role, next)),
          {.function = name, .never_called = calls.empty()}};
}

std::optional<Finding> step_out_of_count(const TracedGame& game,
                                         const std::function<bool(const RoleParameter&)>& changes,
                                         const MainCall* own, const MainCall* right) {
  for (const RoleId role : game.roles.ids()) {
    const auto changes_it = [&](const RoleParameter& one) {
      return is_written_to(one) && changes(one);
    };
    if (!game.function_for(role) || game.prints_or_reads(role) ||
        ranges::none_of(game.roles[role].parameters, changes_it))
      continue;
    const std::ptrdiff_t surplus =
        count_calls(game.student_calls, role, own) - count_calls(game.solution_calls, role, right);
    if (surplus < 0) return missing_call(game, role, own);
    if (surplus == 0 || own == nullptr || right == nullptr || own->role != right->role) continue;
    const MainCall* last = surplus_call(game, role, own);
    return game.at_call(
        game.code.calls_of(last->function).size() > 1 ? Code::kExtraCall : Code::kCallTooEarly,
        *last);
  }
  return std::nullopt;
}

Findings wrong_flow(const TracedGame& game, const Finding& symptom) {
  const Screen& expected = *game.run.expected;
  const bool over =
      !game.goes_on() && trim(expected.output.back().substr(std::min(
                                  game.wrong.expected.offset, expected.output.back().size())))
                             .empty();
  const bool stopped = game.wrong.size == 0 && !game_crashed(*game.run.reply) &&
                       !game.run.screen.waiting &&
                       game.wrong.actual.part == game.run.screen.typed.size();
  const int line = game.actual != nullptr ? game.actual->line : symptom.at.line;
  const int loop = game.code.loop_around(line);
  if (over && loop >= 0 && starts_a_round(game, loop, line))
    return {{Code::kLoopGoesOn, game.code.condition_of(loop)}};
  if (game.expected == nullptr) {
    if (over && game.actual != nullptr) return {call_after_the_end(game)};
    if (stopped && game.goes_on() && loop >= 0)
      return {{Code::kLoopEndsEarly, game.code.condition_of(loop)}};
    return {};
  }
  if (game.actual == nullptr)
    return stopped ? Findings{missing_call(game, game.expected->role, nullptr)} : Findings{};
  // A call that was due, and crashed, is not to blame for those that did not follow it.
  if (game_crashed(*game.run.reply) && game.actual->end.part == SIZE_MAX &&
      count_calls(game.student_calls, game.actual->role, nullptr) ==
          count_calls(game.solution_calls, game.actual->role, game.expected))
    return {};
  if (const MainCall* extra =
          game.actual->role == game.expected->role ? extra_call_before(game) : nullptr)
    return {game.at_call(Code::kExtraCall, *extra)};
  // Of two calls of one function, the later may stand where the earlier belongs.
  if (game.actual->role == game.expected->role &&
      game.differences(*game.actual, *game.expected).empty())
    return {};
  const Finding missing = missing_call(game, game.expected->role, game.actual);
  const bool skipped = comes_soon(game, game.actual->role) &&
                       count_calls(game.student_calls, game.actual->role, game.actual) ==
                           count_calls(game.solution_calls, game.actual->role, game.expected);
  // The call that was wanted is still to come, so the one that came instead is the stranger.
  const bool still_to_come = missing.code == Code::kCallTooEarly ||
                             (missing.code != Code::kMissingCall &&
                              game.line_before(game.actual, true) < game.actual->line &&
                              game.actual->line < missing.at.line);
  const bool repeated = count_calls(game.student_calls, game.actual->role, game.actual) >=
                            count_calls(game.solution_calls, game.actual->role, game.expected) &&
                        !comes_soon(game, game.actual->role);
  return {still_to_come && !skipped && repeated ? game.at_call(Code::kExtraCall, *game.actual)
                                                : missing};
}

}  // namespace coursekit
