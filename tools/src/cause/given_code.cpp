#include "cause/given_code.h"

#include "base/wire.h"
#include "cause/retell.h"

namespace coursekit {
namespace {

// The last that given code had called when the screens parted.
FunctionId last_own_function(Program& program, const Observations& seen, const Rerun& rerun) {
  const std::optional<Request> request = from_wire<Request>(rerun.request);
  FunctionId last;
  if (!request) return last;
  replay(*program.call(*request), false, [&](const Event& event, const Moment& now) {
    const auto is_given = [&](FunctionId function) {
      return seen.is_given(program.outline(), function);
    };
    if (event.what == EventKind::kEnter && now.place <= Place{rerun.typed, rerun.printed} &&
        !is_given(event.function()) && ranges::all_of(now.running, is_given) &&
        ranges::count(request->conditions.stand_ins, event.function(), &StandIn::function) == 0)
      last = event.function();
  });
  return last;
}

}  // namespace

void move_out_of_given_code(Program& program, const Observations& seen, Verdict& verdict) {
  const Outline& outline = program.outline();
  for (const FaultId id : verdict.faults.ids()) {
    const Fault& fault = verdict.faults[id];
    const int line = fault.finding().at.line;
    if (!seen.given_lines.contains(line) || fault.symptom.rerun.request.empty() ||
        fault.finding().code == Code::kCallsUnwritten)
      continue;
    const FunctionId own = last_own_function(program, seen, fault.symptom.rerun);
    std::erase_if(verdict.faults[id].symptom.findings,
                  [](const Finding& one) { return one.code == Code::kCauseNotFound; });
    retell(outline, id,
           Finding{Code::kShowsInGivenCode,
                   own ? outline.position_of(own) : Position{},
                   {.function = own ? outline.functions[own].name : "", .line = line}},
           verdict);
  }
}

}  // namespace coursekit
