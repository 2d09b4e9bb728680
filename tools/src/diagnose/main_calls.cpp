#include "diagnose/main_calls.h"

#include "base/wire.h"

namespace coursekit {
namespace {

MainCalls outermost_calls(const Reply& reply, const std::function<RoleId(FunctionId)>& role_for,
                          const Diagnosis* diagnosis) {
  MainCalls calls;
  const auto roles_running = [&](const Moment& now) {
    return ranges::count_if(
        now.running, [&](FunctionId function) { return static_cast<bool>(role_for(function)); });
  };
  replay(reply, false, [&](const Event& event, const Moment& now) {
    const bool outermost =
        !now.running.empty() && role_for(now.running.back()) && roles_running(now) == 1;
    if (event.what == EventKind::kEnter && role_for(event.function()) && roles_running(now) == 0) {
      calls.push_back({role_for(event.function()),
                       diagnosis != nullptr ? event.function() : FunctionId(), now.place});
      if (diagnosis != nullptr) calls.back().line = diagnosis->line_at(event.site);
    } else if (event.what == EventKind::kPassed && outermost) {
      calls.back().arguments =
          from_wire<std::vector<Value>>(event.text).value_or(std::vector<Value>{});
    } else if (event.what == EventKind::kLeave && outermost) {
      calls.back().end = now.place;
    }
  });
  return calls;
}

}  // namespace

MainCalls calls_of_student(const Diagnosis& diagnosis, const ComparedRun& run) {
  const Manifest& manifest = diagnosis.assignment.manifest;
  std::map<FunctionId, std::pair<RoleId, std::vector<int>>> players;
  for (const RoleId role : manifest.roles.ids()) {
    const Binding& binding = diagnosis.seen.matches[role].binding;
    if (binding.function)
      players[binding.function] = {role, binding.callable ? binding.order : std::vector<int>{}};
  }
  for (const StandIn& one : run.conditions.stand_ins) players[one.function] = {one.role, one.order};
  const auto role_for = [&](FunctionId function) {
    return players.contains(function) ? players.at(function).first : RoleId();
  };

  MainCalls calls = outermost_calls(*run.reply, role_for, &diagnosis);
  for (MainCall& call : calls) {
    const std::vector<int>& order = players.at(call.function).second;
    std::vector<Value> arguments(order.size());
    if (call.arguments.size() != order.size()) arguments.clear();
    for (size_t at = 0; at < arguments.size(); ++at) arguments[order[at]] = call.arguments[at];
    call.arguments = arguments;
  }
  return calls;
}

MainCalls calls_of_solution(const Reply& reply) {
  return outermost_calls(
      reply, [](FunctionId function) { return RoleId(function.number()); }, nullptr);
}

}  // namespace coursekit
