#include "cause/find.h"

#include "base/error.h"
#include "cause/laboratory.h"
#include "cause/retell.h"
#include "cause/slips.h"
#include "errors/uses.h"
#include "match/match.h"
#include "model/catalog.h"

namespace coursekit {
namespace {

constexpr size_t kMostFaultsSearched = 12;

struct Inquiry {
  FaultId fault;
  Retest retest;
  Suspects suspects;
  Code code;  // of the fault, as it was seen
  std::optional<Discovery> found{};
};

bool is_unset_variable(Code code) {
  return code == Code::kStartsUnset || code == Code::kSetInNoBranch;
}

// The run has shown a cause, but a value that is thrown away or a wrong type may lie behind that.
// Only an edit that mends everything says more.
bool yields_to_proof(Code code) {
  return is_unset_variable(code) || code == Code::kFailedRead || code == Code::kReadOverflows;
}

std::optional<Inquiry> inquiry_into(const Assignment& assignment, const Outline& outline,
                                    const Observations& seen, const Verdict& verdict, FaultId id) {
  const Fault& fault = verdict.faults[id];
  const Code code = fault.finding().code;
  const bool is_costly = code == Code::kEndlessWait || code == Code::kOutOfMemory;  // to run again
  if (is_costly || (names_its_cause(code) && !yields_to_proof(code))) return std::nullopt;
  const std::optional<Retest> retest = retest_of(assignment, outline, seen, fault);
  if (!retest) return std::nullopt;
  std::vector<FunctionId> tested{retest->function};
  append(tested, retest->sequence);
  return Inquiry{id, *retest, suspects_among(outline, seen, tested), code};
}

// The first warning in its functions; few can explain what is only a slip. Or else a helper that is
// still a stub.
std::optional<Finding> sure_bug_for(const Outline& outline, const Verdict& verdict,
                                    const Inquiry& inquiry) {
  for (const Finding& warning : verdict.warnings) {
    if (has_trait(warning.code, inquiry.retest.slip.empty() ? kSureBug : kSpoilsText) &&
        has(inquiry.suspects.edited, outline.function_at(warning.at.line)))
      return warning;
  }
  for (const FunctionId helper : inquiry.suspects.edited) {
    const Function& function = outline.functions[helper];
    if (inquiry.retest.slip.empty() && helper != outline.main &&
        !role_of(verdict.matches, helper) && outline.is_stub(function))
      return Finding{
          Code::kHelperUnwritten, outline.position_of(helper), {.function = function.name}};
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
                        !retest.slip.empty(), discovery.leaves_slips,
                        !retest.request.conditions.stand_ins.empty()};
  if (discovery.found_by == FoundBy::kValue) {
    cause.facts.expected_value = cause.facts.actual_value;
    cause.facts.expected_value->value =
        Value::of_number(right_number_of(verdict.faults[inquiry.fault].symptom).value_or(0));
  }
  return cause;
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

// As when two functions share a helper, and each is mended at the same place in it. Or one
// line that does not belong spoils both the play and the text.
void merge_same_causes(const std::vector<FaultId>& faults, Verdict& verdict) {
  std::map<std::pair<Code, Position>, FaultId> first;
  for (const FaultId id : faults) {
    const Fault& fault = verdict.faults[id];
    const Finding& cause = fault.finding();
    const bool is_extra = cause.code == Code::kExtraLine && cause.facts.line > 0;
    if (fault.costs.empty() || !(cause.facts.found_by || is_extra)) continue;
    const auto [known, added] =
        first.try_emplace({cause.code, is_extra ? Position{cause.facts.line, 0} : cause.at}, id);
    if (!added) merge_faults(id, known->second, verdict);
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

// The program has the value at hand there, but does not put it into the variable.
bool stores_a_lost_value(const Edit& edit) {
  return edit.code == Code::kResultDropped || edit.code == Code::kShadowedVariable ||
         edit.code == Code::kUnusedComparison;
}

bool is_printed_in_a_loop(const Outline& outline, const Finding& seen) {
  return ranges::any_of(outline.on_line(Kind::kCall, seen.facts.line),
                        [&](int call) { return loop_repeating(outline, call) >= 0; });
}

// A slip in the words themselves is where those words are printed. But a loop may print too much or
// too little. And no edit says more than that a function is never called.
bool is_worth_a_search(const Outline& outline, const Fault& fault, const Inquiry& inquiry) {
  if (fault.finding().facts.never_called) return false;
  if (is_unset_variable(inquiry.code))
    return ranges::any_of(edits_in(outline, inquiry.suspects.edited), stores_a_lost_value);
  const Finding& seen = fault.finding();
  const bool is_more_or_less =
      trim(seen.facts.expected_text.text).empty() != trim(seen.facts.actual_text.text).empty();
  return inquiry.retest.slip.empty() || has_trait(seen.code, kMayBeComputed) ||
         (seen.code == Code::kWrongText && is_more_or_less && is_printed_in_a_loop(outline, seen));
}

// Text that has no end is read on until it leaves its array.
bool may_use_unset_element(const Finding& seen) {
  const Access& access = seen.facts.access;
  return seen.code == Code::kUnsetElement ||
         (seen.code == Code::kOutsideArray && access.way != Access::kWrites && !access.element);
}

Subject subject_of(const Assignment& assignment, const Observations& seen, const Program& program,
                   const Laboratory& laboratory, Program& built, const Inquiry& inquiry,
                   const Fault& fault) {
  const Outline& outline = program.outline();
  const Retest& retest = inquiry.retest;
  if (!retest.request.conditions.stand_ins.empty()) built.load_stand_ins(assignment.stand_ins);
  Subject subject{
      assignment, seen, program, built, laboratory.edits, laboratory.edits_for.at(inquiry.suspects),
      {}};
  for (const FunctionId helper : inquiry.suspects.edited) {
    if (!role_of(seen.matches, helper) && helper != retest.function)
      append(subject.of_declarations, signature_edits(outline, helper));
  }
  // Zeros in the whole array also hide a text that was not ended, so they are tried last.
  if (ranges::any_of(fault.symptom.findings, may_use_unset_element)) {
    for (const auto edits_of : {ending_edits, filling_edits}) {
      for (const FunctionId helper : inquiry.suspects.edited)
        append(subject.of_declarations, edits_of(outline, helper));
    }
  }
  if (is_unset_variable(inquiry.code))
    std::erase_if(subject.candidates,
                  [&](size_t index) { return !stores_a_lost_value(laboratory.edits[index]); });
  // Edits near the use of an unset value most often only seem to mend it, so none of those is
  // tried.
  for (const Finding& seen : fault.symptom.findings) {
    if (seen.code != Code::kUnsetElement && seen.code != Code::kUnsetMember) continue;
    subject.misses_the_fault = true;
    std::erase_if(subject.candidates, [&](size_t index) {
      return ranges::any_of(laboratory.edits[index].splices, [&](const Splice& splice) {
        if (seen.code == Code::kUnsetElement)
          return has(outline.tokens_of(splice.host), "[") || has(splice.text, '[');
        return outline.function_at(outline.line_of(splice.host)) ==
               outline.function_at(seen.at.line);
      });
    });
  }
  // Of edits that are as small, one at a call that was given a wrong value is the likeliest.
  const int line = fault.finding().code == Code::kWrongArgument ? fault.finding().at.line : 0;
  ranges::stable_sort(subject.candidates, {}, [&](size_t index) {
    const Edit& edit = laboratory.edits[index];
    return std::pair(edit.rank, outline.line_of(edit.node) != line);
  });
  return subject;
}

// For each inquiry that has found nothing yet.
void run_round(const Assignment& assignment, EditedBuilds& builds, const Observations& seen,
               const Verdict& verdict, Round round, std::vector<Inquiry>& inquiries) {
  const Outline& outline = builds.original().outline();
  std::vector<Suspects> suspects;
  for (const Inquiry& inquiry : inquiries) {
    if (!inquiry.found) suspects.push_back(inquiry.suspects);
  }
  if (suspects.empty()) return;
  Laboratory laboratory = laboratory_for(outline, suspects, round);
  // If this build is still to be waited for, the other core can make the next one meanwhile.
  if (round == Round::kLikelyEdits && suspects.size() == 1 &&
      builds.expect(laboratory.edits, laboratory.unused))
    builds.expect(laboratory_for(outline, suspects, Round::kAllEdits).edits, laboratory.unused);
  const std::unique_ptr<Program> built = builds.build(laboratory.edits, laboratory.unused);
  for (Inquiry& inquiry : inquiries) {
    if (inquiry.found || !built) continue;
    const Fault& fault = verdict.faults[inquiry.fault];
    const Subject subject =
        subject_of(assignment, seen, builds.original(), laboratory, *built, inquiry, fault);
    inquiry.found = round == Round::kLikelyEdits
                        ? search_for_edit(subject, inquiry.retest)
                        : search_for_cause(subject, inquiry.retest, right_number_of(fault.symptom));
  }
}

// Text that is lacking beside what a loop prints, such as an indent, may belong outside the loop.
// And a line that is missing was printed nowhere.
bool may_belong_elsewhere(const Outline& outline, const Fault& fault) {
  const Finding& seen = fault.finding();
  const bool is_lacking =
      seen.code == Code::kWrongLineBreak
          ? !contains(fault.symptom.difference.actual, "\n")
          : seen.facts.actual_text.text.empty() && !seen.facts.expected_text.text.empty();
  return seen.code == Code::kMissingEmptyLine || seen.code == Code::kMissingLine ||
         (is_lacking && is_printed_in_a_loop(outline, seen));
}

void tell(const Outline& outline, const Inquiry& inquiry, Verdict& verdict) {
  const Fault& fault = verdict.faults[inquiry.fault];
  const std::optional<Discovery>& found = inquiry.found;
  const bool is_proved = found && found->found_by == FoundBy::kEdit;
  if (yields_to_proof(inquiry.code) && !is_proved) return;
  // An edit that is far from a near miss may only make up for what a warning has seen.
  const bool is_likely = is_proved && found->edit.rank <= kOtherValue;
  std::optional<Finding> cause = is_likely ? std::nullopt : sure_bug_for(outline, verdict, inquiry);
  if (!cause && !is_proved && has_better_lead(outline, fault, found)) return;
  if (found && !cause) cause = cause_from(outline, verdict, inquiry, *found);
  if (cause || inquiry.retest.slip.empty() || may_belong_elsewhere(outline, fault))
    retell(outline, inquiry.fault, cause, verdict);
}

}  // namespace

void find_causes(const Assignment& assignment, EditedBuilds& builds, const Observations& seen,
                 const std::vector<FaultId>& wanted, Verdict& verdict) {
  const Outline& outline = builds.original().outline();
  std::vector<Inquiry> inquiries;
  for (const FaultId id : wanted) {
    std::optional<Inquiry> inquiry = inquiry_into(assignment, outline, seen, verdict, id);
    if (!inquiry) continue;
    if (inquiries.size() < kMostFaultsSearched &&
        is_worth_a_search(outline, verdict.faults[id], *inquiry)) {
      inquiries.push_back(std::move(*inquiry));
    } else {
      tell(outline, *inquiry, verdict);
    }
  }
  if (inquiries.empty()) return;
  // The verdict needs none of this, so an Error here only leaves a cause unknown.
  for (const Round round : {Round::kLikelyEdits, Round::kAllEdits})
    Problems().attempt([&] { run_round(assignment, builds, seen, verdict, round, inquiries); });
  for (const Inquiry& inquiry : inquiries) {
    if (verdict.faults[inquiry.fault].costs.empty()) continue;
    const std::optional<Discovery>& found = inquiry.found;
    tell(outline, inquiry, verdict);
    if (found && found->found_by == FoundBy::kEdit && !inquiry.retest.request.function &&
        inquiry.retest.slip.empty())
      merge_wrong_play(assignment, outline, seen, inquiry.fault, verdict);
  }
  merge_same_causes(wanted, verdict);
  drop_merged_faults(verdict);
}

}  // namespace coursekit
