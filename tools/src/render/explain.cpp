#include "render/explain.h"

#include <fmt/format.h>

#include "base/pattern.h"
#include "match/evidence.h"
#include "model/catalog.h"
#include "render/odd_output.h"
#include "render/sentences.h"
#include "render/values.h"
#include "rules/rules.h"

namespace coursekit {
namespace {

constexpr size_t kMostFindings = 40;

std::string title_of_check(const Manifest& manifest, const CheckId& id) {
  switch (id.aspect) {
    case Aspect::kSignature: return id.name + " has the right signature";
    case Aspect::kBehavior: return id.name + " does the right thing";
    case Aspect::kOutput: return id.name + " prints exactly the right text";
    case Aspect::kHidden: return id.name + " passes the hidden tests";
    case Aspect::kGame: {
      const bool open = ranges::count(manifest.games, id.name, &Game::id) > 0;
      return ranges::find(open ? manifest.games : manifest.hidden_games, id.name, &Game::id)->title;
    }
    case Aspect::kExactText: return "every game's text is exact";
    case Aspect::kRule: return title_of(*ranges::find(manifest.rules, id.name, &Rule::id));
    case Aspect::kCompile: break;
  }
  return "the file compiles";
}

Remark remark_on(const Finding& finding, const LineMap& lines) {
  const SourceLine at = lines[finding.at.line];
  return {at.number, sentence_for(finding, lines), finding.code, at.file};
}

void list_places(const std::vector<Finding>& findings, const LineMap& lines, Explanation& words) {
  for (const Finding& finding : findings) {
    if (words.findings.size() < kMostFindings) words.findings.push_back(remark_on(finding, lines));
  }
  const Remark& head = words.findings.front();
  words.message =
      head.line > 0 ? fmt::format("Line {}: {}", head.place().words(), head.message) : head.message;
  if (findings.size() > 1)
    words.message += fmt::format(" ({} in all.)", counted(findings.size(), "place"));
}

void add_values(const Finding& finding, Explanation& words) {
  const Facts& facts = finding.facts;
  const bool result = finding.code == Code::kWrongResult;
  if ((!result && finding.code != Code::kWrongValueLeft && finding.code != Code::kWrongMember) ||
      !facts.expected_value || !facts.actual_value)
    return;
  const std::string expected = in_words(*facts.expected_value);
  const std::string actual = in_words(*facts.actual_value);
  const std::string& name = facts.variable.empty() ? facts.parameter : facts.variable;
  words.expected =
      result ? "it returns " + expected : fmt::format("it leaves {} as {}", name, expected);
  words.actual = result ? "it returned " + actual : fmt::format("it left {} as {}", name, actual);
}

// A pattern on the message is the one place where a sentence is read, and only a manifest asks it.
bool fits(const Hint& hint, const CheckId& check, const Symptom& symptom,
          const Explanation& words) {
  const auto is_wanted = [&](const Finding& finding) { return has(hint.codes, finding.code); };
  return (hint.codes.empty() || ranges::any_of(symptom.findings, is_wanted)) &&
         search(check.text(), hint.check) && search(words.test, hint.test) &&
         search(words.message, hint.message) && search(words.expected, hint.expected) &&
         search(words.actual, hint.actual);
}

void admit_guess(const Manifest& manifest, const Report& report, const CheckId& check,
                 Explanation& words) {
  const auto player = ranges::find(report.functions, check.name, &RolePlayer::role);
  if (!check.is_of_function() || !player->guessed) return;
  words.message += fmt::format(
      " (`{}` was taken for `{}`. If another function is, put `{}` above that one.)",
      player->function, player->role, marker_of(manifest.roles[manifest.role_named(player->role)]));
}

Check report_check(const Manifest& manifest, const Verdict& verdict, const Report& report,
                   const CheckResult& result) {
  Check check = titled(manifest, result);
  static_cast<Explanation&>(check) =
      explain(manifest, result.id, result.status, result.symptom, verdict.lines);
  if (result.status == Status::kFail || result.status == Status::kMissing) {
    admit_guess(manifest, report, result.id, check);
    place_at(verdict.faults[result.fault].finding().at.line, {}, {}, verdict.lines, check);
  } else if (const auto& error = report.compile_error) {
    check.message = error->compiler_said.empty()
                        ? error->explanation
                        : fmt::format("The file does not compile. Line {}: {}",
                                      error->place().words(), error->compiler_said);
  } else if (result.id.is_of_function() && result.status != Status::kSkipped) {
    const FunctionId function = verdict.matches[manifest.role_named(result.id.name)].function();
    place_at(verdict.functions[function].line, {}, {}, verdict.lines, check);
  } else if (result.status == Status::kPass && result.id.aspect == Aspect::kRule &&
             rule_kind(result.id.name).quality_is_for_the_ta) {
    check.message = "Whether they are good ones is for your TA to judge.";
  }
  return check;
}

FoundBy how_found(const Symptom& symptom) {
  const Finding& head = symptom.findings.front();
  if (head.facts.found_by) return *head.facts.found_by;
  if (has_trait(head.code, kFromCalls)) return FoundBy::kCalls;
  return symptom.rerun.request.empty() || names_its_cause(head.code) ? FoundBy::kReading
                                                                     : FoundBy::kSymptom;
}

ReportedFault report_fault(const Manifest& manifest, const Verdict& verdict, const Report& report,
                           const Fault& fault) {
  const auto origin = ranges::find(verdict.checks, fault.origin, &CheckResult::id);
  const Status status = origin == verdict.checks.end() ? Status::kBlocked : origin->status;
  ReportedFault reported{explain(manifest, fault.origin, status, fault.symptom, verdict.lines),
                         fault.origin, fault.function, fault.costs};
  reported.column = fault.finding().at.column;
  reported.end_column = fault.finding().end_column;
  place_at(fault.finding().at.line, fault.quotation, fault.calls, verdict.lines, reported);
  const SourceLine shows =
      fault.symptom.shows_at > 0 ? verdict.lines[fault.symptom.shows_at] : reported.place();
  reported.shows_at = shows.number;
  reported.shows_in = shows.file;
  reported.found_by = how_found(fault.symptom);
  admit_guess(manifest, report, fault.origin, reported);
  return reported;
}

}  // namespace

void place_at(int line, const Quotation& quotation, std::vector<CallAtCrash> calls,
              const LineMap& lines, Explanation& words) {
  words.line = lines[line].number;
  words.file = lines[line].file;
  words.quotation = lines.is_kits(line)
                        ? Quotation{}
                        : Quotation{lines[quotation.first_line].number, quotation.lines};
  for (CallAtCrash& call : calls) {
    call.file = lines[call.line].file;
    call.line = lines[call.line].number;
  }
  words.calls = std::move(calls);
}

Explanation explain(const Difference& difference) {
  Explanation words;
  words.before = difference.before;
  words.expected = difference.expected;
  words.actual = difference.actual;
  words.screen_column = difference.column;
  if (difference.column > 0) words.message = sentence_for(difference.finding);
  return words;
}

Explanation explain(const Manifest& manifest, const CheckId& check, Status status,
                    const Symptom& symptom, const LineMap& lines) {
  if (symptom.findings.empty()) return {};
  const Finding& head = symptom.findings.front();
  Explanation words = explain(symptom.difference);
  words.code = head.code;
  place_at(head.at.line, {}, {}, lines, words);
  words.test = symptom.example.test;
  words.called = call_text(symptom.example);
  words.cout = format_text(symptom.example.cout);
  words.stand_ins = symptom.example.stand_ins;
  words.typed = symptom.example.typed;
  words.command = symptom.example.command;
  for (const Finding& finding : symptom.findings) add_values(finding, words);
  if (check.aspect == Aspect::kRule && status == Status::kFail) {
    list_places(symptom.findings, lines, words);
  } else {
    Strings sentences;
    for (const Finding& finding : symptom.findings)
      sentences.push_back(sentence_for(finding, lines));
    if (const auto gloss = odd_output_text(symptom.difference)) sentences.push_back(*gloss);
    if (!symptom.difference.file.empty() && file_named_in(symptom.difference.expected).empty())
      sentences.push_back(
          fmt::format("This is in {} `{}`.",
                      has(symptom.difference.file, '.') ? "the file" : "what was written to",
                      symptom.difference.file));
    words.message = join(sentences, " ");
  }
  if (status != Status::kFail || has_trait(head.code, kSureBug) ||
      has_trait(head.code, kSpoilsText))
    return words;
  const std::string_view own_hint = record_of(head.code).hint;
  const auto hint = ranges::find_if(manifest.hints, [&](const Hint& one) {
    const bool yields = !own_hint.empty() || head.facts.found_by ||
                        ranges::count(symptom.findings, Code::kSharedHelper, &Finding::code) > 0;
    return (!yields || has(one.codes, head.code)) && fits(one, check, symptom, words);
  });
  words.hint = hint != manifest.hints.end() ? hint->question : std::string(own_hint);
  // A question about one line implies that it is wrong. Only a whole mend shows that, and only if
  // there are generated tests, since some edit may happen to fit a few games.
  const bool has_few_tests = !check.is_of_function() && manifest.answers.items.empty();
  const bool is_mended = head.facts.found_by == FoundBy::kEdit;
  if (head.facts.found_by && head.code != Code::kExtraLine && (!is_mended || has_few_tests))
    words.hint = (is_mended ? "The best mend may be on this line or on another. "
                            : "This line may be right, and the mistake on another. ") +
                 (hint != manifest.hints.end()
                      ? words.hint
                      : "Follow the example above with `coursekit trace`. Which is the first step "
                        "that you did not expect?");
  return words;
}

Check titled(const Manifest& manifest, const CheckResult& result) {
  return {{},
          result.id,
          title_of_check(manifest, result.id),
          result.stage,
          result.status,
          result.score,
          result.max_score,
          result.blocked_by,
          result.hidden};
}

Report report_on(const Manifest& manifest, const std::string& file, const Verdict& verdict) {
  Report report;
  report.assignment = manifest.name;
  report.title = manifest.title;
  report.edition = manifest.edition;
  report.file = file;
  report.lower_bound = verdict.lower_bound;
  report.stages = manifest.stages;
  if (manifest.hidden_tests == HiddenTests::kLeftOut)
    report.hidden_points = manifest.hidden_points();
  if (verdict.compiler_said) {
    const Remark reason = remark_on(verdict.faults.at(0).finding(), verdict.lines);
    report.compile_error = {reason.line, *verdict.compiler_said, reason.message, reason.file};
  }
  for (const RoleId role : manifest.roles.ids()) {
    const Match& match = verdict.matches[role];
    report.functions.push_back({manifest.roles[role].id,
                                match.function() ? verdict.functions[match.function()].name : "",
                                match.guessed});
  }
  for (const CheckResult& result : verdict.checks)
    report.checks.push_back(report_check(manifest, verdict, report, result));
  for (const Fault& fault : verdict.faults)
    report.faults.push_back(report_fault(manifest, verdict, report, fault));
  for (const Finding& warning : verdict.warnings)
    report.warnings.push_back(remark_on(warning, verdict.lines));
  report.tally();
  return report;
}

}  // namespace coursekit
