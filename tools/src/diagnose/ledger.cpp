#include "diagnose/ledger.h"

#include <utility>

namespace coursekit {

std::vector<CheckResult> planned_checks(const Manifest& manifest) {
  std::vector<CheckResult> checks;
  for (const Role& role : manifest.roles) {
    checks.push_back({role.check(Aspect::kSignature), role.stage, role.signature_points});
    checks.push_back({role.check(Aspect::kBehavior), role.stage, role.behavior_points});
    checks.push_back({role.check(Aspect::kOutput), role.stage, role.output_points});
  }
  for (const Game& game : manifest.games) checks.push_back({game.check(), game.stage, game.points});
  if (!manifest.games.empty())
    checks.push_back({{Aspect::kExactText}, manifest.exact_text_stage, manifest.exact_text_points});
  for (const Rule& rule : manifest.rules) checks.push_back({rule.check(), rule.stage, rule.points});
  return checks;
}

std::vector<CheckResult> hidden_checks(const Manifest& manifest) {
  std::vector<CheckResult> checks;
  if (manifest.hidden_tests != HiddenTests::kCounted) return checks;
  for (const Role& role : manifest.roles) {
    if (role.has_hidden_cases)
      checks.push_back({role.check(Aspect::kHidden), role.stage, role.hidden_points});
  }
  for (const Game& game : manifest.hidden_games)
    checks.push_back({game.check(), game.stage, game.points});
  for (CheckResult& check : checks) check.hidden = true;
  return checks;
}

const CheckResult* Ledger::find(const CheckId& id) const {
  const auto found = ranges::find(verdict_.checks, id, &CheckResult::id);
  return found == verdict_.checks.end() ? nullptr : &*found;
}

CheckResult& Ledger::check(const CheckId& id) {
  return verdict_.checks.at(ranges::find(verdict_.checks, id, &CheckResult::id) -
                            verdict_.checks.begin());
}

FaultId Ledger::fault_behind(const CheckId& id) const {
  const CheckResult* found = find(id);
  return found == nullptr ? FaultId() : found->fault;
}

FaultId Ledger::fault_with(const Fingerprint& fingerprint) const {
  const auto found = fingerprints_.find(fingerprint);
  return found == fingerprints_.end() ? FaultId() : found->second;
}

FaultId Ledger::fault_for(const CheckId& origin, const Symptom& symptom,
                          const std::vector<Fingerprint>& fingerprints) {
  const auto known = ranges::find_if(fingerprints, [&](const Fingerprint& fingerprint) {
    return fingerprints_.contains(fingerprint);
  });
  const FaultId fault =
      known == fingerprints.end() ? FaultId(std::ssize(verdict_.faults)) : fingerprints_.at(*known);
  if (known == fingerprints.end()) {
    const FunctionId function = outline_.function_at(symptom.findings.at(0).at.line);
    verdict_.faults.push_back(
        {origin, symptom, function ? outline_.functions[function].name : "", {}});
  }
  for (const Fingerprint& fingerprint : fingerprints) mark(fault, fingerprint);
  return fault;
}

void Ledger::add_finding(FaultId fault, const Finding& finding) {
  verdict_.faults[fault].symptom.findings.push_back(finding);
}

void Ledger::merge(FaultId from, FaultId into) {
  merge_faults(from, into, verdict_);
  for (auto& [fingerprint, fault] : fingerprints_) {
    if (fault == from) fault = into;
  }
}

void Ledger::pass(const CheckId& id) {
  check(id).score = check(id).max_score;
  passed_.insert(id);
}

void Ledger::skip(const CheckId& id, Code why) {
  CheckResult& result = check(id);
  result.status = Status::kSkipped;
  result.max_score = 0;
  result.symptom = {{{why}}};
}

void Ledger::charge(const CheckId& id, Status status, const Symptom& symptom,
                    const std::vector<FaultId>& shares, double score) {
  CheckResult& result = check(id);
  result.status = status;
  result.score = score;
  result.symptom = symptom;
  result.fault = shares.at(0);
  for (const FaultId fault : shares)
    add_cost(verdict_.faults[fault],
             {id, (result.max_score - score) / static_cast<double>(shares.size())});
}

FaultId Ledger::fail(const CheckId& id, const Symptom& symptom) {
  const FaultId fault = fault_for(id, symptom);
  charge(id, Status::kFail, symptom, {fault});
  return fault;
}

void Ledger::block(const CheckId& id, const CheckId& other, Code why) {
  const Symptom waiting{{{.code = why, .facts = {.check = other}}}};
  const FaultId cause = fault_behind(other);
  charge(id, Status::kBlocked, waiting, {cause ? cause : fault_for(id, waiting)});
  check(id).blocked_by = other;
}

Verdict Ledger::close() {
  drop_merged_faults(verdict_);
  for (Fault& fault : verdict_.faults) fault.quotation = outline_.quote(fault.finding().at.line);
  verdict_.lines = outline_.lines;
  return std::move(verdict_);
}

}  // namespace coursekit
