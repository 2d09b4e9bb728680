#include "diagnose/diagnose.h"

#include "diagnose/game_faults.h"
#include "diagnose/steps.h"
#include "errors/warnings.h"

namespace coursekit {

namespace {

// A chain of `else if` may cover every value that can occur. The runs stop at a missing `return`,
// so a function that came through them all has no need of that warning.
std::vector<Finding> warnings_of(const Diagnosis& diagnosis) {
  std::vector<Finding> warnings = link_errors(diagnosis.outline);
  append(warnings, diagnosis.warnings);
  std::erase_if(warnings, [&](const Finding& warning) {
    if (diagnosis.seen.given_lines.contains(warning.at.line) &&
        warning.code != Code::kNeverDefined && warning.code != Code::kPrototypeDiffers)
      return true;
    if (warning.code == Code::kMaybeUnset) {
      return ranges::any_of(diagnosis.ledger.faults(), [&](const Fault& fault) {
        return fault.finding().code == Code::kSetInNoBranch &&
               fault.finding().facts.variable == warning.facts.variable;
      });
    }
    return warning.code == Code::kMayNotReturn &&
           (diagnosis.passes(diagnosis.outline.function_at(warning.at.line)) ||
            (!diagnosis.seen.games.empty() && games_are_played_rightly(diagnosis)));
  });
  return warnings;
}

}  // namespace

void mark_lower_bound(Verdict& verdict, Code why) {
  const auto may_be_low = [](const CheckResult& check) {
    return check.id.runs_program() && needs_work(check.status);
  };
  if (verdict.lower_bound || ranges::none_of(verdict.checks, may_be_low)) return;
  verdict.lower_bound = true;
  verdict.warnings.insert(verdict.warnings.begin(), {why});
}

Verdict diagnose(const Assignment& assignment, const Outline& outline, const Observations& seen) {
  Diagnosis diagnosis{assignment, outline, seen};
  judge_functions(diagnosis);
  merge_by_shared_helper(diagnosis);
  judge_games(diagnosis);
  merge_unlinked(diagnosis);
  judge_rules(diagnosis);

  std::vector<Finding> warnings = warnings_of(diagnosis);
  Verdict verdict = diagnosis.ledger.close();
  verdict.warnings = std::move(warnings);
  verdict.cases = std::move(diagnosis.cases);
  const auto says_so = [](const Fault& fault) { return fault.finding().code == Code::kOwnWords; };
  if (is_in_own_words(diagnosis) && !games_are_played_rightly(diagnosis) &&
      ranges::none_of(verdict.faults, says_so))
    verdict.warnings.insert(verdict.warnings.begin(), {Code::kOwnWords});
  append(verdict.warnings, seen.unseen_failures);
  if (seen.stand_ins_missed) mark_lower_bound(verdict, Code::kLowerBound);
  if (diagnosis.may_be_low) mark_lower_bound(verdict, Code::kMethodsUnseen);
  verdict.matches = seen.matches;
  for (const FunctionId id : outline.functions.ids())
    verdict.functions.push_back({outline.functions[id].name, outline.position_of(id).line});
  return verdict;
}

Verdict refuse(const Manifest& manifest, const Outline& outline, const Finding& reason,
               const std::string& compiler_said) {
  Ledger ledger(manifest, outline);
  const FaultId fault = ledger.fault_for({Aspect::kCompile}, {{reason}});
  for (const CheckResult& check : planned_checks(manifest))
    ledger.charge(check.id, Status::kBlocked, {}, {fault});
  Verdict verdict = ledger.close();
  for (CheckResult check : hidden_checks(manifest)) {
    check.status = Status::kBlocked;
    check.fault = fault;
    verdict.checks.push_back(check);
    verdict.faults[fault].costs.push_back({check.id, check.max_score});
  }
  for (CheckResult& check : verdict.checks) check.blocked_by = {Aspect::kCompile};
  verdict.compiler_said = compiler_said;
  verdict.matches.resize(manifest.roles.size());
  return verdict;
}

}  // namespace coursekit
