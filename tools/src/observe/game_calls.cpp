#include "observe/game_calls.h"

#include "base/wire.h"
#include "observe/generated_calls.h"
#include "observe/shrink.h"

namespace coursekit {
namespace {

constexpr size_t kMostCallsFromGames = 40;  // of each role

// A traced run does not note what a reference holds. The call is of no use without that, unless the
// function only fills it in, as the generated tests show.
bool fill_in_outputs(CallOrder& order, const std::vector<GeneratedTest>& tests) {
  if (tests.empty() || order.arguments.size() != tests.front().arguments.size()) return false;
  for (size_t at = 0; at < order.arguments.size(); ++at) {
    if (order.arguments[at] != Value{}) continue;
    order.arguments[at] = tests.front().arguments[at];
    if (order.arguments[at] != Value::of_number(kUnset)) return false;
  }
  return true;
}

void add_calls(const Assignment& assignment, const Reply& solution, size_t failing_part,
               PerRole<std::vector<CallOrder>>& calls) {
  std::vector<CallOrder> running;
  replay(solution, false, [&](const Event& event, const Moment& now) {
    if (event.what == EventKind::kEnter) running.emplace_back();
    if (running.empty()) return;
    if (event.what == EventKind::kPassed)
      running.back().arguments =
          from_wire<std::vector<Value>>(event.text).value_or(std::vector<Value>{});
    if (event.what == EventKind::kRead) {
      for (CallOrder& order : running) order.typed.push_back(event.text);
    }
    if (event.what != EventKind::kLeave) return;
    CallOrder order = running.back();
    running.pop_back();
    const RoleId role(now.running.back().number());
    if (now.place.part != failing_part || !role || role.number() >= std::ssize(calls) ||
        calls[role].size() >= kMostCallsFromGames ||
        !fill_in_outputs(order, assignment.generated_calls[role]))
      return;
    order.function = assignment.manifest.roles[role].id;
    if (ranges::count(calls[role], heading_of(order), heading_of) == 0)
      calls[role].push_back(order);
  });
}

}  // namespace

PerRole<std::vector<CallOrder>> calls_where_games_fail(Observing& observing) {
  const Assignment& assignment = observing.assignment;
  PerRole<std::vector<CallOrder>> calls(assignment.manifest.roles.size());
  std::vector<Request> requests;
  std::vector<size_t> failing_parts;
  for (size_t game = 0; game < observing.seen.games.size(); ++game) {
    for (size_t run = 0; run < observing.seen.games[game].size(); ++run) {
      const GameRecord& record = observing.seen.games[game][run];
      if (!goes_wrong(record.run) || !observing.program.load_stand_ins(assignment.stand_ins))
        continue;
      requests.push_back(
          request_for(record.plan(assignment.manifest.games[game], run), {.traced = true}));
      requests.back().solution = true;
      failing_parts.push_back(failing_part(record.run));
    }
  }
  observing.program.call_ahead(requests, Sharing::kShared);
  for (size_t at = 0; at < requests.size(); ++at)
    add_calls(assignment, *observing.program.call(requests[at], Sharing::kShared),
              failing_parts[at], calls);
  return calls;
}

std::optional<Trial> first_failing_call(const Bench& bench, const std::vector<CallOrder>& calls) {
  const std::optional<Bench> solution = calls.empty() ? std::nullopt : with_solution(bench);
  if (!solution) return std::nullopt;
  std::vector<GeneratedTest> asked;
  for (const CallOrder& order : calls)
    asked.emplace_back(GeneratedTest{{}, order.arguments}).recording.screen.typed = order.typed;
  return first_failing_test(bench, answered_by(*solution, asked));
}

}  // namespace coursekit
