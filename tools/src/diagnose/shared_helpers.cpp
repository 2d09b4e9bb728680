// A helper of the student's own has no tests. When every function that uses it goes wrong, that is
// far likelier to be one mistake in the helper than one in each of them.
#include "diagnose/steps.h"

namespace coursekit {
namespace {

// The specified functions that call the helper, directly or through other helpers.
std::vector<FunctionId> users_of(const Diagnosis& diagnosis, FunctionId helper) {
  std::vector<FunctionId> chain{helper};
  std::vector<FunctionId> users;
  for (size_t next = 0; next < chain.size(); ++next) {
    for (const FunctionId caller : diagnosis.outline.callers_of(chain[next])) {
      std::vector<FunctionId>& list = role_of(diagnosis.seen.matches, caller) ? users : chain;
      if (!has(list, caller)) list.push_back(caller);
    }
  }
  return users;
}

}  // namespace

void merge_by_shared_helper(Diagnosis& diagnosis) {
  const Outline& outline = diagnosis.outline;
  Ledger& ledger = diagnosis.ledger;
  for (const FunctionId helper : outline.functions.ids()) {
    if (!outline.functions[helper].defined() || role_of(diagnosis.seen.matches, helper)) continue;
    std::set<FaultId> faults;
    Strings names;
    for (const FunctionId user : users_of(diagnosis, helper)) {
      faults.insert(diagnosis.fault_of(user, Aspect::kBehavior));
      names.push_back(outline.functions[user].name);
    }
    const auto is_misbehavior = [&](FaultId fault) {
      return fault && ledger.faults()[fault].origin.aspect == Aspect::kBehavior;
    };
    if (faults.size() < 2 || !ranges::all_of(faults, is_misbehavior)) continue;
    const FaultId first = *faults.begin();
    for (const FaultId fault : faults) ledger.merge(fault, first);
    ledger.add_finding(first, {Code::kSharedHelper,
                               outline.position_of(helper),
                               {.function = outline.functions[helper].name,
                                .names = names,
                                .line = outline.position_of(helper).line}});
  }
}

}  // namespace coursekit
