#include "cause/retell.h"

#include "model/catalog.h"
#include "model/value.h"
#include "parse/syntax.h"

namespace coursekit {
namespace {

// What a run showed outright stays, if the experiment finds the same line. There it says more.
bool says_more(const Finding& seen, const Finding& cause) {
  return seen.at.line == cause.at.line &&
         (seen.code == Code::kWrongArgument || seen.code == Code::kTrialCall ||
          (seen.code == Code::kExtraLine && cause.code == Code::kExtraStatement));
}

// The sanitizer names the function's first line, but a `return` is missed at its last.
void point_at_function_end(const Outline& outline, Finding& finding) {
  if (const FunctionId function = outline.function_at(finding.at.line))
    finding.at = outline.position_at(outline.node(outline.functions[function].body).end - 1);
}

// It must not call a place the one where the mistake shows, if nothing shows there.
Finding cause_not_found(const Outline& outline, const Symptom& symptom) {
  const Finding& seen = symptom.findings.front();
  Finding finding{Code::kCauseNotFound, seen.at};
  const FunctionId function = outline.function_at(seen.at.line);
  if (function && seen.at == outline.position_of(function))
    finding.facts.function = outline.functions[function].name;
  finding.facts.is_last_step = seen.facts.is_last_step && seen.facts.line == seen.at.line;
  return finding;
}

// Where a run is cut short after its input has ended, and that may be why.
std::optional<Finding> remark_on_input(const Outline& outline, const Symptom& symptom) {
  const Strings& typed = symptom.example.typed;
  const Finding& seen = symptom.findings.back();
  const bool is_cut_short =
      symptom.rerun.crashed || has(std::array{Code::kEndlessLoop, Code::kEndlessOutput}, seen.code);
  const bool has_read_the_end =
      !typed.empty() && typed.back() == kEndOfInput && symptom.rerun.typed >= typed.size();
  if (!is_cut_short || !has_read_the_end) return std::nullopt;
  if (typed.size() == 1) return Finding{Code::kNoInput, seen.at};
  const auto is_read = [&](int call) {
    return has(Strings{"operator>>", "get", "getline", "getchar", "scanf"},
               outline.node(call).name);
  };
  const std::vector<int> loops = loops_around_line(outline, seen.at.line);
  const bool is_in_reading_loop = ranges::any_of(outline.find(Kind::kCall), [&](int call) {
    return is_read(call) && has(loops, loop_repeating(outline, call));
  });
  return is_in_reading_loop ? std::optional(Finding{Code::kInputEnded, seen.at}) : std::nullopt;
}

void put_first(Finding cause, Symptom& symptom) {
  std::vector<Finding>& findings = symptom.findings;
  Finding& seen = findings.front();
  // Its line was taken for an expected one gone wrong, but all is well without it.
  if (seen.code == Code::kWrongLine && cause.code == Code::kExtraStatement &&
      cause.facts.found_by == FoundBy::kEdit && seen.facts.line == cause.at.line) {
    seen.code = Code::kExtraLine;
    seen.facts.quote = trim(symptom.difference.actual);
  }
  if (says_more(seen, cause)) {
    seen.facts.found_by = cause.facts.found_by;
    seen.at = cause.at;
    seen.end_column = cause.end_column;
    return;
  }
  const bool is_proved = cause.facts.found_by == FoundBy::kEdit;
  if (has_trait(seen.code, kFromCalls)) {
    // A forced step says less than a wrong argument does, and no edit can add a call.
    const bool is_forced = cause.facts.found_by && !is_proved;
    if ((is_forced && seen.code != Code::kMissingCall) || seen.facts.never_called) return;
    std::erase_if(findings, [](const Finding& one) { return has_trait(one.code, kFromCalls); });
    if (symptom.difference.column > 0) findings.push_back(symptom.difference.finding);
  }
  if (is_proved) {
    std::erase_if(findings, [](const Finding& one) {
      return has(std::array{Code::kSharedHelper, Code::kStepNotCalled, Code::kCauseUnproved},
                 one.code);
    });
  }
  if (!cause.facts.found_by) findings.insert(findings.begin(), {Code::kCauseUnproved, cause.at});
  findings.insert(findings.begin(), std::move(cause));
}

}  // namespace

void retell(const Outline& outline, FaultId id, const std::optional<Finding>& cause,
            Verdict& verdict) {
  Fault& fault = verdict.faults[id];
  Symptom& symptom = fault.symptom;
  if (symptom.shows_at == 0) symptom.shows_at = fault.finding().at.line;
  const bool has_one_finding = symptom.findings.size() == 1;
  if (const std::optional<Finding> remark = remark_on_input(outline, symptom))
    symptom.findings.push_back(*remark);
  if (cause) {
    put_first(*cause, symptom);
  } else if (fault.finding().code == Code::kMissingReturn) {
    point_at_function_end(outline, symptom.findings.front());
  } else if (!has_trait(fault.finding().code, kFromCalls) &&
             !has_trait(fault.finding().code, kSaysEnough) && has_one_finding) {
    symptom.findings.push_back(cause_not_found(outline, symptom));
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
