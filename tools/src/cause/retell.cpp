#include "cause/retell.h"

#include "model/catalog.h"

namespace coursekit {
namespace {

// What the calls of `main` suggested gives way, unless it is about the same line. There it says
// more.
void put_first(Finding cause, Symptom& symptom) {
  std::vector<Finding>& findings = symptom.findings;
  if (findings.front().code == Code::kExtraLine && cause.code == Code::kExtraStatement &&
      findings.front().at.line == cause.at.line) {
    findings.front().facts.found_by = cause.facts.found_by;
    return;
  }
  if (has_trait(findings.front().code, kFromCalls)) {
    // These two say only that something did or did not run, which a condition can explain.
    const bool is_vague =
        has(std::array{Code::kMissingCall, Code::kCallAfterEnd}, findings.front().code);
    const bool is_of_condition =
        has(std::array{Code::kWrongCondition, Code::kWrongLoopCondition, Code::kWrongBound},
            cause.code);
    if (findings.front().at.line == cause.at.line && !(is_vague && is_of_condition)) {
      findings.front().facts.found_by = cause.facts.found_by;
      findings.front().at = cause.at;
      findings.front().end_column = cause.end_column;
      return;
    }
    // The edit is one of two that do the same, and the finding knows of both.
    const bool is_twin = ranges::any_of(findings, [&](const Finding& one) {
      return (one.code == Code::kSwappedInOneOfTwo && one.facts.line == cause.at.line) ||
             (one.code == Code::kExtraCall && cause.code == Code::kExtraStatement &&
              one.facts.function == cause.facts.function);
    });
    if (is_twin) return;
    if (cause.facts.found_by != FoundBy::kEdit && !is_vague) return;
    if (findings.front().facts.never_called) return;
    std::erase_if(findings, [](const Finding& one) { return has_trait(one.code, kFromCalls); });
    if (symptom.difference.column > 0) findings.push_back(symptom.difference.finding);
  }
  if (cause.facts.found_by == FoundBy::kEdit) {
    std::erase_if(findings, [](const Finding& one) {
      return one.code == Code::kSharedHelper || one.code == Code::kStepNotCalled;
    });
  }
  findings.insert(findings.begin(), std::move(cause));
}

}  // namespace

void retell(const Outline& outline, FaultId id, const std::optional<Finding>& cause,
            Verdict& verdict) {
  Fault& fault = verdict.faults[id];
  Symptom& symptom = fault.symptom;
  if (symptom.shows_at == 0) symptom.shows_at = fault.finding().at.line;
  if (cause) {
    put_first(*cause, symptom);
  } else if (!has_trait(fault.finding().code, kFromCalls) &&
             fault.finding().code != Code::kExtraLine && symptom.findings.size() == 1) {
    symptom.findings.push_back({Code::kCauseNotFound, fault.finding().at});
  }
  const int line = fault.finding().at.line;
  const FunctionId function = outline.function_at(line);
  if (function) fault.function = outline.functions[function].name;
  fault.quotation = outline.quote(line);
  const auto update = [&](Symptom& other) {
    if (other.rerun.request == symptom.rerun.request && other.rerun.typed == symptom.rerun.typed &&
        other.rerun.printed == symptom.rerun.printed)
      other = symptom;
  };
  for (CheckResult& check : verdict.checks) {
    if (check.fault == id) update(check.symptom);
  }
  for (CaseResult& result : verdict.cases) update(result.symptom);
}

}  // namespace coursekit
