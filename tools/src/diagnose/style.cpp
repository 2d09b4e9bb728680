// The checks of the style rules.
#include "diagnose/steps.h"
#include "match/evidence.h"
#include "rules/rules.h"

namespace coursekit {
namespace {

// The game shows that number where the student's program has another.
bool game_lacks_number(const Fault& fault, int64_t number) {
  const Facts& facts = fault.finding().facts;
  return fault.origin.aspect == Aspect::kGame &&
         (facts.expected_text.text == std::to_string(number) ||
          (facts.expected_value &&
           facts.expected_value->value == Value::of_number(static_cast<Number>(number))));
}

// A call is missing, and the fault is that its caller does not do that step at all.
bool caller_goes_wrong(const Diagnosis& diagnosis, const Finding& not_called, const Fault& fault) {
  const FunctionId caller = diagnosis.outline.function_at(not_called.at.line);
  if (caller == diagnosis.outline.main)
    return fault.origin.aspect == Aspect::kGame &&
           (fault.finding().facts.function == not_called.facts.other_function ||
            fault.finding().code == Code::kMissingCall);
  const RoleId role = role_of(diagnosis.seen.matches, caller);
  return role && fault.origin == diagnosis.assignment.manifest.roles[role].check(Aspect::kBehavior);
}

// Whether a rule is broken here only because of that fault.
bool follows_from(const Diagnosis& diagnosis, const Finding& finding, FaultId id) {
  const Fault& fault = diagnosis.ledger.faults()[id];
  if (fault.costs.empty()) return false;  // it was merged into another
  const Facts& facts = finding.facts;
  const auto has_finding = [&](Code code) {
    return ranges::any_of(fault.symptom.findings, [&](const Finding& other) {
      return other.code == code &&
             (other.facts.function.empty() || other.facts.function == facts.function);
    });
  };
  const bool no_main = has_finding(Code::kMainMissing);
  switch (finding.code) {
    case Code::kParameterUncommented: return has_finding(Code::kFunctionUncommented);
    case Code::kPrototypeMissing:
      return has_finding(Code::kCallsOtherPrototype) ||
             (fault.finding().code == Code::kPrototypeDiffers &&
              fault.finding().facts.other_function == facts.function);
    case Code::kConstantNotPassed:  // where no call has the bare number, one may have a wrong one
      return facts.function.empty() && game_lacks_number(fault, facts.expected_number);
    case Code::kConstantMissing: return no_main || game_lacks_number(fault, facts.expected_number);
    case Code::kNamedConstantMissing: return game_lacks_number(fault, facts.expected_number);
    case Code::kArrayNotAllocated:
      return no_main ||
             (fault.origin.is_of_games() &&
              ranges::count(diagnosis.warnings, Code::kNewWithParentheses, &Finding::code) > 0);
    case Code::kNotAligned:  // it is indented as the body that a stray `;` has cut off
      return fault.origin.runs_program() &&
             ranges::any_of(diagnosis.warnings, [&](const Finding& warning) {
               return warning.code == Code::kEmptyBody && warning.at.line + 1 == finding.at.line &&
                      diagnosis.outline.function_at(warning.at.line) ==
                          diagnosis.outline.function_at(fault.finding().at.line);
             });
    case Code::kRuleNeedsMain: return no_main;
    case Code::kStepNotCalled:
      return (no_main &&
              diagnosis.outline.function_at(finding.at.line) == diagnosis.outline.main) ||
             caller_goes_wrong(diagnosis, finding, fault);
    default: return false;
  }
}

void charge_rule(Diagnosis& diagnosis, const CheckId& check, const std::vector<Finding>& findings) {
  Ledger& ledger = diagnosis.ledger;
  const auto cause_of = [&](const Finding& finding) {
    for (const FaultId fault : ledger.faults().ids()) {
      if (follows_from(diagnosis, finding, fault)) return fault;
    }
    return FaultId();
  };
  std::vector<FaultId> causes;
  for (const Finding& finding : findings) {
    if (!has(causes, cause_of(finding))) causes.push_back(cause_of(finding));
  }
  if (has(causes, FaultId())) return static_cast<void>(ledger.fail(check, {findings}));
  // The call that is lacking is the best clue to why a function goes wrong, unless the line that
  // was expected is some other helper's.
  const auto prints_it = [&](const Finding& finding) {
    const RoleId helper = role_of(diagnosis.seen.matches,
                                  diagnosis.outline.definition_named(finding.facts.other_function));
    const std::string& line = ledger.faults()[cause_of(finding)].symptom.difference.expected;
    return helper && keys_of(diagnosis.assignment, helper)
                         .contains(message_key(line.substr(0, line.find("«"))));
  };
  for (const Finding& finding : findings) {
    const FaultId cause = cause_of(finding);
    const bool is_others_line =
        !prints_it(finding) && ranges::any_of(findings, [&](const Finding& other) {
          return cause_of(other) == cause && prints_it(other);
        });
    if (finding.code == Code::kStepNotCalled && !is_others_line &&
        ledger.faults()[cause].finding().code != Code::kPrototypeDiffers &&
        ledger.faults()[cause].origin.aspect == Aspect::kBehavior)
      ledger.add_finding(cause, finding);
  }
  ledger.charge(check, Status::kFail, {findings}, causes);
}

// Without this, the untouched starter would earn points for all that it does not do wrong.
std::optional<CheckId> what_holds_rules_back(const std::vector<CheckResult>& checks) {
  std::optional<CheckId> opener;
  for (const CheckResult& check : checks) {
    if (!check.id.proves_work()) continue;
    if (check.status == Status::kPass || (check.id.aspect == Aspect::kGame && check.score > 0))
      return std::nullopt;
    if (!opener && needs_work(check.status)) opener = check.id;
  }
  return opener;
}

}  // namespace

void judge_rules(Diagnosis& diagnosis) {
  Ledger& ledger = diagnosis.ledger;
  const RuleInput input{diagnosis.assignment, diagnosis.outline, diagnosis.seen.matches,
                        diagnosis.seen.constant, diagnosis.seen.games};
  const std::optional<CheckId> opener = what_holds_rules_back(ledger.checks());
  std::vector<std::pair<CheckId, CheckId>> waiting;  // perhaps for a rule that is listed later
  for (const Rule& rule : diagnosis.assignment.manifest.rules) {
    const RuleResult result = check_rule(input, rule);
    if (!result.findings.empty()) {
      charge_rule(diagnosis, rule.check(), result.findings);
    } else if (result.blocked_by) {
      waiting.emplace_back(rule.check(), *result.blocked_by);
    } else if (opener) {
      ledger.block(rule.check(), *opener, Code::kRuleHeldBack);
    } else {
      ledger.pass(rule.check());
    }
  }
  for (const auto& [rule, other] : waiting) ledger.block(rule, other, Code::kWaitsForCheck);
}

}  // namespace coursekit
