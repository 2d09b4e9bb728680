// A right prototype with a wrong definition fails the signature's check, and every game too, since
// the call does not link. That is one mistake, so it becomes one fault.
#include "diagnose/steps.h"

namespace coursekit {

void merge_unlinked(Diagnosis& diagnosis) {
  Ledger& ledger = diagnosis.ledger;
  for (const FaultId id : ledger.faults().ids()) {
    const Finding unlinked = ledger.faults()[id].finding();
    if (unlinked.code != Code::kPrototypeDiffers ||
        unlinked.facts.function != unlinked.facts.other_function)
      continue;
    const FaultId signature =
        diagnosis.fault_of(diagnosis.outline.function_at(unlinked.facts.line), Aspect::kSignature);
    if (!signature || signature == id || ledger.faults()[id].costs.empty()) continue;
    std::vector<Finding> findings = ledger.faults()[signature].symptom.findings;
    findings.insert(findings.begin(), unlinked);
    findings.front().at = findings.back().at;  // the definition is the one to change
    findings.push_back(ledger.faults()[id].symptom.findings.back());
    ledger.merge(id, signature);
    ledger.retell(signature, findings);
  }
}

}  // namespace coursekit
