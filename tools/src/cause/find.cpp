#include "cause/find.h"

#include <utility>

#include "cause/schemata.h"
#include "cause/slips.h"
#include "match/match.h"
#include "model/catalog.h"

namespace coursekit {
namespace {

constexpr size_t kMostFaultsSearched = 12;

struct Inquiry {
  FaultId fault;
  Retest retest;
  std::vector<FunctionId> functions;  // the tested one, and its helpers that play no role
  bool is_unset = false;  // a variable with no value explains it, unless that value was thrown away
};

std::optional<Inquiry> inquiry_into(const Assignment& assignment, const Outline& outline,
                                    const Observations& seen, const Verdict& verdict, FaultId id) {
  const Fault& fault = verdict.faults[id];
  const Code code = fault.finding().code;
  const bool is_unset = code == Code::kStartsUnset;
  if (names_its_cause(code) && !is_unset) return std::nullopt;
  const std::optional<Retest> retest = retest_of(assignment, outline, seen, fault);
  if (!retest) return std::nullopt;
  return Inquiry{id, *retest, with_own_helpers(outline, seen.matches, retest->function), is_unset};
}

// The first in its functions. Few of them can explain what is only a slip.
std::optional<Finding> sure_bug_for(const Outline& outline, const Verdict& verdict,
                                    const Inquiry& inquiry) {
  for (const Finding& warning : verdict.warnings) {
    if (has_trait(warning.code, inquiry.retest.slip.empty() ? kSureBug : kSpoilsText) &&
        has(inquiry.functions, outline.function_at(warning.at.line)))
      return warning;
  }
  return std::nullopt;
}

std::optional<Number> right_number_of(const Symptom& symptom) {
  const Finding& shown = symptom.difference.finding;
  if (symptom.difference.column > 0 && shown.code == Code::kWrongNumber)
    return std::strtold(shown.facts.expected_text.text.c_str(), nullptr);
  const std::optional<TypedValue>& value = symptom.findings.front().facts.expected_value;
  return value && value->value.kind == Value::kNumber ? std::optional(value->value.number)
                                                      : std::nullopt;
}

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
    if (findings.front().at.line == cause.at.line) {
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
    // These two say only that something did or did not run, which a forced step can explain.
    const bool is_vague =
        has(std::array{Code::kMissingCall, Code::kCallAfterEnd}, findings.front().code);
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

// A warning about that very line knows more of it than an edit can say.
Finding cause_from(const Outline& outline, const Verdict& verdict, const Inquiry& inquiry,
                   const Discovery& discovery) {
  Finding cause = slip_behind(outline, discovery);
  for (const Finding& warning : verdict.warnings) {
    if (warning.at.line != cause.at.line || !has_trait(warning.code, kSureBug)) continue;
    cause = {warning.code, cause.at, warning.facts, cause.end_column};
    cause.facts.found_by = discovery.found_by;
  }
  const Retest& retest = inquiry.retest;
  cause.facts.tested = {retest.request.function ? outline.functions[retest.function].name : "",
                        !retest.slip.empty()};
  if (discovery.found_by == FoundBy::kValue) {
    cause.facts.expected_value = cause.facts.actual_value;
    cause.facts.expected_value->value =
        Value::of_number(right_number_of(verdict.faults[inquiry.fault].symptom).value_or(0));
  }
  return cause;
}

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

void merge_faults(FaultId from, FaultId into, Verdict& verdict) {
  std::vector<Cost>& costs = verdict.faults[into].costs;
  for (const Cost& cost : std::exchange(verdict.faults[from].costs, {})) {
    const auto known = ranges::find(costs, cost.check, &Cost::check);
    if (known == costs.end()) {
      costs.push_back(cost);
    } else {
      known->points += cost.points;
    }
  }
  for (CheckResult& check : verdict.checks) {
    if (check.fault == from) check.fault = into;
  }
}

// The edit makes every game go right, so whatever else went wrong in `main` came from it too.
void merge_wrong_play(const Assignment& assignment, const Outline& outline,
                      const Observations& seen, FaultId into, Verdict& verdict) {
  for (const FaultId other : verdict.faults.ids()) {
    if (other == into || !verdict.faults[other].origin.is_of_games()) continue;
    const auto retest = retest_of(assignment, outline, seen, verdict.faults[other]);
    if (retest && retest->slip.empty()) merge_faults(other, into, verdict);
  }
}

// As when two functions share a helper, and each is mended at the same place in it.
void merge_same_causes(const std::vector<Inquiry>& inquiries, Verdict& verdict) {
  std::map<std::pair<Code, Position>, FaultId> first;
  for (const Inquiry& inquiry : inquiries) {
    const Fault& fault = verdict.faults[inquiry.fault];
    if (fault.costs.empty() || !fault.finding().facts.found_by) continue;
    const auto [known, added] =
        first.try_emplace({fault.finding().code, fault.finding().at}, inquiry.fault);
    if (!added) merge_faults(inquiry.fault, known->second, verdict);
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

// A helper that several faulty functions share is a better lead than one forced step elsewhere.
bool has_better_lead(const Outline& outline, const Fault& fault,
                     const std::optional<Discovery>& found) {
  const std::vector<Finding>& findings = fault.symptom.findings;
  const auto shared = ranges::find(findings, Code::kSharedHelper, &Finding::code);
  return shared != findings.end() &&
         (!found || outline.function_at(outline.line_of(found->edit.node)) !=
                        outline.function_at(shared->at.line));
}

bool drops_a_result(const Edit& edit) {
  return edit.code == Code::kResultDropped;
}

// A slip in the words themselves is where those words are printed.
bool is_worth_a_search(const Outline& outline, const Fault& fault, const Inquiry& inquiry) {
  if (inquiry.is_unset) return ranges::any_of(edits_in(outline, inquiry.functions), drops_a_result);
  return inquiry.retest.slip.empty() || has_trait(fault.finding().code, kMayBeComputed);
}

// Only a specified function, or `main`, is sure to be called by nothing that the outline misses.
std::vector<FunctionId> unused_by(const Outline& outline, const Matches& matches,
                                  const std::vector<Inquiry>& inquiries) {
  std::vector<FunctionId> used;
  for (const Inquiry& inquiry : inquiries)
    append(used, outline.reachable_from(inquiry.retest.function));
  std::vector<FunctionId> unused = outline.functions.ids();
  std::erase_if(unused, [&](FunctionId id) {
    return has(used, id) || !outline.functions[id].defined() ||
           (!role_of(matches, id) && id != outline.main);
  });
  return unused;
}

}  // namespace

void find_causes(const Assignment& assignment, const Program& program, const Observations& seen,
                 const std::vector<FaultId>& wanted, Verdict& verdict) {
  const Outline& outline = program.outline();
  std::vector<Inquiry> inquiries;
  std::vector<Edit> edits;
  std::map<FunctionId, std::vector<size_t>> edits_for;  // by the tested function
  for (const FaultId id : wanted) {
    std::optional<Inquiry> inquiry = inquiry_into(assignment, outline, seen, verdict, id);
    if (!inquiry || inquiries.size() == kMostFaultsSearched) continue;
    if (!is_worth_a_search(outline, verdict.faults[id], *inquiry)) {
      const std::optional<Finding> bug =
          inquiry->is_unset ? std::nullopt : sure_bug_for(outline, verdict, *inquiry);
      if (bug) retell(outline, id, bug, verdict);
      continue;
    }
    if (const auto [entry, added] = edits_for.try_emplace(inquiry->retest.function); added) {
      for (Edit& edit : edits_in(outline, inquiry->functions)) {
        entry->second.push_back(edits.size());
        edits.push_back(std::move(edit));
      }
    }
    inquiries.push_back(std::move(*inquiry));
  }
  if (inquiries.empty()) return;
  const std::unique_ptr<Program> built =
      build_with_edits(program, edits, unused_by(outline, seen.matches, inquiries));
  for (const Inquiry& inquiry : inquiries) {
    if (verdict.faults[inquiry.fault].costs.empty()) continue;
    const Retest& retest = inquiry.retest;
    std::optional<Discovery> found;
    if (built) {
      if (!retest.request.conditions.stand_ins.empty())
        built->load_stand_ins(files_of(assignment.manifest.name).stand_ins);
      Subject subject{assignment, program, *built, edits, edits_for[retest.function], {}};
      for (const FunctionId helper : inquiry.functions) {
        if (helper != retest.function)
          append(subject.of_signatures, signature_edits(outline, helper));
      }
      if (inquiry.is_unset)
        std::erase_if(subject.candidates,
                      [&](size_t index) { return !drops_a_result(edits[index]); });
      found =
          search_for_cause(subject, retest, right_number_of(verdict.faults[inquiry.fault].symptom));
    }
    const bool is_proved = found && found->found_by == FoundBy::kEdit;
    if (inquiry.is_unset && !is_proved) continue;
    // An edit that is far from a near miss may only make up for what a warning has seen.
    const bool is_likely = is_proved && found->edit.rank <= kOtherValue;
    std::optional<Finding> cause =
        is_likely ? std::nullopt : sure_bug_for(outline, verdict, inquiry);
    if (!cause && !is_proved && has_better_lead(outline, verdict.faults[inquiry.fault], found))
      continue;
    if (found && !cause) cause = cause_from(outline, verdict, inquiry, *found);
    if (cause || retest.slip.empty()) retell(outline, inquiry.fault, cause, verdict);
    if (is_proved && !retest.request.function && retest.slip.empty())
      merge_wrong_play(assignment, outline, seen, inquiry.fault, verdict);
  }
  merge_same_causes(inquiries, verdict);
  drop_merged_faults(verdict);
}

}  // namespace coursekit
