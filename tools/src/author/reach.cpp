#include "author/reach.h"

#include "observe/run.h"
#include "program/probes.h"
#include "trace/rerun.h"

namespace coursekit {

Reach reach_of(const Program& judged) {
  const Outline& outline = judged.outline();
  const std::vector<Probe> probes = probes_for(outline).all;
  const std::vector<int> of_main = outline.children(outline.functions[outline.main].body);
  const int last_statement = of_main.empty() ? 0 : outline.node(of_main.back()).begin;
  ProbedProgram probed(judged, {});
  Reach reach;
  std::set<int> reached;
  for (Request request : judged.requests()) {
    request.conditions = {.covered = true};
    const std::shared_ptr<const Reply> reply = probed.call(request);
    const bool ended =
        !request.function && reply->ending != Ending::kWantsInput && !game_crashed(*reply);
    for (const Event& event : reply->events) {
      if (event.what != EventKind::kStep) continue;
      const Probe& probe = probes.at(event.number);
      reached.insert(event.number);
      if (ended && probe.function == outline.main && probe.offset >= last_statement)
        reach.ends = true;
    }
  }
  for (int number = 0; number < std::ssize(probes); ++number) {
    const Probe& probe = probes[number];
    const int line = outline.line_at(probe.offset);
    if (!reached.contains(number) &&
        (probe.kind == Probe::kStatement || probe.kind == Probe::kTest) &&
        !has(reach.lines_missed, line))
      reach.lines_missed.push_back(line);
  }
  ranges::sort(reach.lines_missed);
  return reach;
}

}  // namespace coursekit
