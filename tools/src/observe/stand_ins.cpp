#include "observe/stand_ins.h"

#include "match/match.h"
#include "program/instrument.h"

namespace coursekit {

StandIns::StandIns(const Assignment& assignment, const Observations& seen, Program& program)
    : assignment_(assignment), program_(program), isolated_(seen.isolated) {
  const PerRole<Binding> unwritten =
      match_prototypes(assignment.manifest, program.outline(), seen.matches);
  for (const RoleId role : unwritten.ids()) {
    if (unwritten[role].function) add(role, unwritten[role]);
  }
}

void StandIns::add(RoleId id, const Binding& binding) {
  if ((isolated_ || !assignment_.manifest.roles[id].has_objects()) &&
      can_stand_in(assignment_.manifest.roles[id], program_.outline(), binding))
    all_.push_back({binding.function, id, binding.order});
}

std::vector<StandIn> StandIns::below(FunctionId function) {
  if (!function) return {};
  const std::vector<FunctionId> reached = program_.outline().reachable_from(function);
  std::vector<StandIn> needed = all_;
  std::erase_if(needed, [&](const StandIn& one) {
    return one.function == function || !has(reached, one.function);
  });
  if (needed.empty() || load()) return needed;
  missed_ = true;
  return {};
}

bool StandIns::load() {
  return program_.load_stand_ins(assignment_.stand_ins);
}

}  // namespace coursekit
