#include "model/verdict.h"

#include <utility>

#include "base/text.h"

namespace coursekit {

void add_cost(Fault& fault, const Cost& cost) {
  const auto known = ranges::find(fault.costs, cost.check, &Cost::check);
  if (known == fault.costs.end()) return fault.costs.push_back(cost);
  known->points += cost.points;
}

void merge_faults(FaultId from, FaultId into, Verdict& verdict) {
  if (from == into) return;
  for (const Cost& cost : std::exchange(verdict.faults[from].costs, {}))
    add_cost(verdict.faults[into], cost);
  for (CheckResult& check : verdict.checks) {
    if (check.fault == from) check.fault = into;
  }
}

void drop_merged_faults(Verdict& verdict) {
  ListOf<FaultId, FaultId> renumbered;
  for (Fault& fault : std::exchange(verdict.faults, {})) {
    renumbered.emplace_back(std::ssize(verdict.faults));
    if (!fault.costs.empty()) verdict.faults.push_back(std::move(fault));
  }
  for (CheckResult& check : verdict.checks) {
    if (check.fault) check.fault = renumbered[check.fault];
  }
}

}  // namespace coursekit
