// Calls in `main` that are missing, extra or out of order.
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

// A call that printed or read where the expected call should have begun, and that the solution
// does not make so often. Or null.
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

// The line after which a missing call belongs. That is the student's call of the role that precedes
// it in the solution, if no later call has printed or read. Otherwise it is the last call that
// prints, reads or changes a parameter.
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

// The game is over, but a call still runs. If its line has run before, the call belongs there, and
// the mistake is that no condition stops it now.
Finding call_after_the_end(const TracedGame& game) {
  const MainCall& seen = *game.actual;
  const bool ran_before = ranges::count(game.student_calls, seen.line, &MainCall::line) > 1;
  return game.at_call(ran_before ? Code::kCallAfterEnd : Code::kExtraCall, seen);
}

// The role was called too often before `next`. This picks the call to blame: the latest that comes
// after another function than it does in the solution, or else simply the latest.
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

// The solution has nothing left to print or read where the screens first differ.
bool solution_is_over(const TracedGame& game) {
  const std::string& last_text = game.run.expected->output.back();
  return !game.goes_on() &&
         trim(last_text.substr(std::min(game.wrong.expected.offset, last_text.size()))).empty();
}

// The student's program ends there, without a crash.
bool student_has_stopped(const TracedGame& game) {
  return game.wrong.size == 0 && !game_crashed(*game.run.reply) && !game.run.screen.waiting &&
         game.wrong.actual.part == game.run.screen.typed.size();
}

// Counts the student's calls of `game.actual`'s role before `before`, or all of them for null. From
// that it subtracts the solution's calls of the role before `game.expected`.
std::ptrdiff_t calls_ahead(const TracedGame& game, const MainCall* before) {
  const RoleId role = game.actual->role;
  return count_calls(game.student_calls, role, before) -
         count_calls(game.solution_calls, role, game.expected);
}

// The student's `main` has made it with the same arguments, and it began at the same place.
bool has_made_expected_call(const TracedGame& game) {
  const MainCall& expected = *game.expected;
  return ranges::any_of(game.student_calls, [&](const MainCall& call) {
    return call.role == expected.role && call.start == expected.start &&
           game.differences(call, expected).empty();
  });
}

// Both programs are in a call where the screens first differ. Either the solution's call is missing
// from the student's `main`, or the student's call is one too many.
Findings other_call_than_expected(const TracedGame& game) {
  const MainCall& actual = *game.actual;
  // A call that was due, and crashed, is not to blame for those that did not follow it.
  if (game_crashed(*game.run.reply) && actual.end.part == SIZE_MAX &&
      calls_ahead(game, nullptr) == 0)
    return {};
  if (actual.role == game.expected->role) {
    if (const MainCall* extra = extra_call_before(game))
      return {game.at_call(Code::kExtraCall, *extra)};
    if (game.differences(actual, *game.expected).empty()) return {};
  }
  // The call was made, and has only returned too soon.
  if (actual.role != game.expected->role && has_made_expected_call(game)) return {};
  const Finding missing = missing_call(game, game.expected->role, &actual);
  const bool actual_is_surplus = calls_ahead(game, &actual) >= 0 && !comes_soon(game, actual.role);
  return {missing.code == Code::kCallTooEarly && actual_is_surplus
              ? game.at_call(Code::kExtraCall, actual)
              : missing};
}

}  // namespace

Finding missing_call(const TracedGame& game, RoleId role, const MainCall* next) {
  const std::string& name = game.name_for(role);
  if (auto named = game.warning_about(
          Code::kFunctionNotCalled, [&](const Finding& one) { return one.facts.function == name; }))
    return *named;
  const std::vector<int> calls = game.code.calls_of(game.function_for(role));
  const auto is_further_on = [&](int call) {
    const int line = game.outline.line_of(call);
    return line > next->line && game.code.loop_around(line) == game.code.loop_around(next->line);
  };
  if (next != nullptr && game.line_before(next, true) < next->line && !calls.empty() &&
      ranges::all_of(calls, is_further_on))
    return {Code::kCallTooEarly,
            game.outline.start_of_line(next->line),
            {.function = game.name_for(next->role), .other_function = name}};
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

Findings wrong_flow(const TracedGame& game) {
  if (game.expected != nullptr && game.actual != nullptr) return other_call_than_expected(game);
  if (game.expected != nullptr && student_has_stopped(game))
    return {missing_call(game, game.expected->role, nullptr)};
  if (game.expected == nullptr && game.actual != nullptr && solution_is_over(game))
    return {call_after_the_end(game)};
  return {};
}

}  // namespace coursekit
