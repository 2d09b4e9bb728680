#include "diagnose/symptom.h"

#include "base/wire.h"
#include "diagnose/endings.h"
#include "errors/uses.h"
#include "errors/warnings.h"
#include "model/catalog.h"
#include "parse/syntax.h"

namespace coursekit {
namespace {

// More letters than this after the place of a line break are the next message, and no stray word.
constexpr size_t kLongestTail = 12;

struct Literal {
  Position at;
  bool at_difference = false;
};

// Of the string literals in these functions, the one that lies nearest to the difference.
std::optional<Literal> nearest_literal(const Outline& outline,
                                       const std::vector<FunctionId>& functions,
                                       const Difference& difference) {
  std::optional<Literal> nearest;
  std::pair<size_t, size_t> best{std::string::npos, 0};  // its distance, then how short it is
  for (const FunctionId function : functions) {
    // The number comes from the student's own process.
    if (!function || function.number() >= std::ssize(outline.functions) ||
        !outline.functions[function].defined())
      continue;
    for (const int literal : outline.find(Kind::kString, outline.functions[function].definition)) {
      const std::string& quoted = outline.node(literal).name;
      const std::string text = replace_all(quoted.substr(1, quoted.size() - 2), "\\n", "");
      const size_t begin = text.size() < 2 ? std::string::npos : difference.actual.find(text);
      if (begin == std::string::npos) continue;
      const size_t at = difference.column - 1;
      const size_t end = begin + text.size();
      const std::pair rank{at < begin ? begin - at : at - std::min(at, end),
                           std::string::npos - text.size()};
      if (rank < best) nearest = {outline.position_of(literal), rank.first == 0};
      best = std::min(best, rank);
    }
  }
  return nearest;
}

// The same for two findings if the same text stands in place of the same.
std::string change_in(const Facts& facts) {
  return facts.expected_text.text + "|" + facts.actual_text.text;
}

// In a traced run, the line that printed the first character that differs, or else that read or
// printed last before it. Otherwise 0.
int line_printing(const Diagnosis& diagnosis, const ComparedRun& run, const Deviation& deviation,
                  const Difference& difference) {
  const auto [same, other] = ranges::mismatch(difference.actual, difference.expected);
  Place place{deviation.actual.part, deviation.actual.offset + (same - difference.actual.begin())};
  const Code code = deviation.finding.value_or(difference.finding).code;
  const bool lacks_break =
      other != difference.expected.end() && *other == '\n' &&
      (code == Code::kWrongLineBreak ||
       message_key(std::string(same, difference.actual.end())).size() > kLongestTail);
  if (same != difference.actual.begin() &&
      (same == difference.actual.end() || *same == '\n' || lacks_break))
    --place.offset;
  if (has_trait(code, kUnwantedRead) && run.screen.waiting && place.part == run.screen.typed.size())
    return run.conditions.traced ? finding_of_ending(*run.reply, diagnosis.seen.lines).facts.line
                                 : 0;
  // A function that passes all its checks printed what it was told to.
  const auto is_flawless = [&](FunctionId function) {
    return run.stands_in_for(function) ||
           (diagnosis.passes(function) && !diagnosis.fault_of(function, Aspect::kOutput));
  };
  int line = 0;
  replay(*run.reply, run.used_cerr, [&](const Event& event, const Moment& now) {
    const bool shows = event.what == EventKind::kOutput || event.what == EventKind::kErrorOutput;
    const bool counts =
        event.what == EventKind::kRead
            ? deviation.size == 0 && now.place <= place
            : shows && (deviation.size > 0 ? now.place <= place : now.place < place);
    if (!counts) return;
    // The outermost is the one that is being judged.
    const auto helper = std::find_if(now.running.begin() + (now.running.empty() ? 0 : 1),
                                     now.running.end(), is_flawless);
    line = event.site == 0 ? 0
                           : diagnosis.line_at(helper == now.running.end()
                                                   ? event.site
                                                   : now.call_sites[helper - now.running.begin()]);
  });
  return line;
}

// The comparison passes over a line that may be left out, such as a row of dashes. It is still the
// one that should have come next.
Place first_unprinted(const ComparedRun& run, const Deviation& deviation) {
  if (&deviation != run.first_wrong() || deviation.size == 0) return deviation.expected;
  const auto rest_of = [](const Screen& screen, Place from) {
    return screen.output[from.part].substr(from.offset);
  };
  // Where the text must be exact, such a line is among the wrong ones.
  for (const auto* others : {&run.comparison.slips, &run.comparison.wrong}) {
    for (const Deviation& other : *others) {
      if (other.actual == deviation.actual && other.size == 0 && !other.empty_lines &&
          other.expected < deviation.expected &&
          (rest_of(*run.expected, deviation.expected).empty() ||
           contains(rest_of(run.screen, other.actual),
                    lines_of(rest_of(*run.expected, other.expected)).at(0))))
        return other.expected;
    }
  }
  return deviation.expected;
}

// The program never prints the expected line here, and all that it does print is the rest.
bool skips_a_line(const ComparedRun& run, const Deviation& wrong, const Difference& difference) {
  const std::string wanted =
      run.expected->output[wrong.expected.part].substr(wrong.expected.offset);
  const std::string shown = run.screen.output[wrong.actual.part].substr(wrong.actual.offset);
  return !trim(shown).empty() && !trim(difference.expected).empty() &&
         wanted.ends_with("\n" + shown);
}

// A line that is none of the handout's may be a remark, or it may be an expected line gone wrong.
// It is surely extra if the expected line comes too, or if there are more lines than there should
// be.
bool has_a_line_to_spare(const ComparedRun& run, const Deviation& extra) {
  const auto with_text = [](const Screen& screen, Place from) {
    Strings lines = lines_of(screen.output[from.part].substr(from.offset));
    std::erase_if(lines, [](const std::string& line) { return trim(line).empty(); });
    return lines;
  };
  const Strings wanted = with_text(*run.expected, extra.expected);
  const Strings shown = with_text(run.screen, extra.actual);
  return shown.size() > wanted.size() ||
         (!wanted.empty() && !letters_of(wanted.front()).empty() && has(shown, wanted.front()));
}

// The comparison passes over empty lines, but the one that a line stands in place of must be shown.
Place with_empty_line(const ComparedRun& run, const Deviation& deviation, Place place) {
  const auto follows_empty_line = [](const Screen& screen, Place at) {
    return ("\n" + screen.output[at.part].substr(0, at.offset)).ends_with("\n\n");
  };
  if (!deviation.finding || deviation.finding->code != Code::kExtraLine ||
      follows_empty_line(run.screen, deviation.actual))
    return place;
  const Screen& expected = *run.expected;
  const bool after_input =
      place.part > 0 && place.offset == 0 && expected.typed[place.part - 1] == kEndOfInput;
  const Place end =
      after_input ? Place{place.part - 1, expected.output[place.part - 1].size()} : place;
  return follows_empty_line(expected, end) ? Place{end.part, end.offset - 1} : place;
}

Finding finding_of_opening(const std::vector<GivenFile>& files, const std::string& name) {
  Finding finding{.code = files.empty() ? Code::kOpensFile : Code::kOpensOtherFile,
                  .facts = {.file = name}};
  for (const GivenFile& given : files) {
    if (given.exists || given.writable) finding.facts.names.push_back(given.name);
  }
  if (has(finding.facts.names, name)) finding.code = Code::kWritesGivenFile;
  return finding;
}

// The first `if` that sets the variable, if only the branches of such statements do, and no loop
// repeats them. Otherwise -1.
int branch_that_sets(const Outline& outline, int variable) {
  int first = -1;
  for (const int mention : mentions_of(outline, variable)) {
    if (takes_value_only(outline, mention)) continue;
    int branch = -1;
    for (int outer = mention; (outer = outline.enclosing(Kind::kIf, outer)) > variable;)
      branch = outer;
    if (branch < 0 || loop_repeating(outline, mention) > variable ||
        sign_of(outline, parent_of(outline, mention)) != "=")
      return -1;
    if (first < 0) first = branch;
  }
  return first;
}

// The first line of the innermost loop around this line; or else the line itself.
int line_of_loop_around(const Outline& outline, int line) {
  int first = line;
  for (int node = 0; node < std::ssize(outline.tree.nodes); ++node) {
    if (is_loop(outline, node) && outline.line_of(node) <= line &&
        line <= outline.line_at(outline.node(node).end - 1))
      first = outline.line_of(node);
  }
  return first;
}

// A limit stops a run at any line of its loop, even inside a right function that the loop calls.
void trace_to_loop(const Diagnosis& diagnosis, const ComparedRun& run, Finding& finding) {
  const Outline& outline = diagnosis.outline;
  for (const uint64_t address : run.reply->stack) {
    const int line = diagnosis.line_at(address);
    const FunctionId function = outline.function_at(line);
    if (line == 0 || diagnosis.passes(function) || run.stands_in_for(function)) continue;
    finding.facts.line = line_of_loop_around(outline, line);
    for (const int loop : outline.on_line(Kind::kWhile, finding.facts.line)) {
      const int body = outline.children(loop).back();
      if (outline.node(body).after == body + 1 && outline.kind(body) == Kind::kBlock)
        finding.code = Code::kEmptyLoop;
    }
    return;
  }
}

// A crash inside a right function is the doing of whoever called it.
void trace_to_caller(const Diagnosis& diagnosis, const ComparedRun& run, FunctionId tested,
                     Finding& finding) {
  const Moment end = replay(*run.reply, false, [](const Event&, const Moment&) {});
  const auto is_right = [&](FunctionId function) {
    return function != tested && (diagnosis.passes(function) || run.stands_in_for(function));
  };
  const auto innermost_faulty =
      std::find_if(end.running.rbegin(), end.running.rend(), [&](FunctionId function) {
        return role_of(diagnosis.seen.matches, function) && !is_right(function);
      });
  const auto right = std::find_if(innermost_faulty.base(), end.running.end(), is_right);
  const int line = right == end.running.end()
                       ? 0
                       : diagnosis.line_at(end.call_sites[right - end.running.begin()]);
  if (line == 0) return;
  finding.facts.line = line;
  // A limit may as well have been reached by a loop around the call.
  if (!ran_out(*run.reply) && run.reply->ending != Ending::kFlooded)
    finding.facts.other_function = diagnosis.outline.functions[*right].name;
}

}  // namespace

Rerun rerun_of(const ComparedRun& run, Place place) {
  const bool crashed =
      game_crashed(*run.reply) && !ran_out(*run.reply) && run.reply->ending != Ending::kNotWritten;
  return {run.reply->request,
          crashed,
          place.part,
          place.offset,
          run.expected != nullptr ? as_seen(*run.expected) : "",
          as_seen(run.screen)};
}

Symptom with_causes(Symptom symptom, const Diagnosis& diagnosis, const ComparedRun& run,
                    Place from) {
  const Outline& outline = diagnosis.outline;
  const std::vector<GivenFile>& files = diagnosis.assignment.surroundings.files;
  std::optional<Finding> cause;
  replay(*run.reply, false, [&](const Event& event, const Moment& now) {
    if (event.what == EventKind::kClosesOutput) cause = {Code::kClosesOutput};
    if (event.what == EventKind::kOpensFile && (!files.empty() || now.place >= from))
      cause = finding_of_opening(files, event.text);
    if (cause && cause->at.line == 0) {
      const int line = diagnosis.line_at(event.site);
      cause->at = line > 0 ? outline.start_of_line(line) : symptom.findings.front().at;
    }
  });
  // g++ returns a null pointer in place of a local variable's address.
  for (const Finding& warning : diagnosis.warnings) {
    Finding& seen = symptom.findings.front();
    if (warning.code != Code::kReturnsLocal || seen.code != Code::kBadPointer) continue;
    const FunctionId giver = outline.function_at(warning.at.line);
    if (!has(functions_entered(*run.reply), giver) || run.stands_in_for(giver)) continue;
    cause = warning;
    seen.code = Code::kDeadVariable;
    seen.facts.access = Access{Access::kUses};
  }
  if (run.unset >= 0) {
    cause = {Code::kStartsUnset,
             outline.position_of(run.unset),
             {.variable = outline.node(run.unset).name,
              .actual_number = run.conditions.high_variable == run.unset ? kUnsetHigh : kUnsetLow}};
    if (const int branch = branch_that_sets(outline, run.unset); branch >= 0)
      cause = {Code::kSetInNoBranch, outline.position_of(branch), cause->facts};
  }
  if (run.reply->ending == Ending::kNotWritten && symptom.difference.column == 0) {
    for (const Finding& error : link_errors(outline)) {
      if (error.code == Code::kPrototypeDiffers && error.facts.function == run.reply->name)
        cause = error;
    }
  }
  symptom.rerun = rerun_of(run, from);
  symptom.example.command = command_of(from_wire<Request>(run.reply->request).value_or(Request{}),
                                       diagnosis.assignment.surroundings);
  if (cause) symptom.findings.insert(symptom.findings.begin(), *cause);
  for (const FunctionId function : functions_entered(*run.reply)) {
    if (run.stands_in_for(function))
      symptom.example.stand_ins.push_back(outline.functions[function].name);
  }
  return symptom;
}

Symptom symptom_of_ending(const Diagnosis& diagnosis, const ComparedRun& run, FunctionId function) {
  const Outline& outline = diagnosis.outline;
  Finding finding = finding_of_ending(*run.reply, diagnosis.seen.lines);
  if (finding.code == Code::kCallsUnwritten && outline.definition_named(finding.facts.function))
    finding.code = Code::kCallsOtherPrototype;
  if (run.reply->ending != Ending::kNotWritten) trace_to_caller(diagnosis, run, function, finding);
  if (run.reply->ending == Ending::kLooped) trace_to_loop(diagnosis, run, finding);
  finding.at = finding.facts.line > 0 ? outline.start_of_line(finding.facts.line)
                                      : outline.position_of(function);
  const Screen screen = screen_of(*run.reply);
  const Place end = end_of(screen);
  Symptom symptom{{finding}};
  symptom.difference.before = lines_before(screen, end);
  return with_causes(symptom, diagnosis, run,
                     run.first_wrong() != nullptr ? run.first_wrong()->actual : end);
}

Symptom symptom_of_deviation(const Diagnosis& diagnosis, const ComparedRun& run,
                             const Deviation& deviation, FunctionId function) {
  Difference difference =
      difference_at(*run.expected, with_empty_line(run, deviation, first_unprinted(run, deviation)),
                    run.screen, deviation.actual);
  if (&deviation == run.first_wrong() && skips_a_line(run, deviation, difference))
    difference.finding = {Code::kMissingLine};
  if (&deviation == run.first_wrong() && difference.finding.code == Code::kSeveralDifferences)
    point_at_number(difference);
  const std::vector<FunctionId> printers = printers_of(run, deviation);
  const Outline& outline = diagnosis.outline;
  const auto literal = nearest_literal(
      outline, deviation.size > 0 && !printers.empty() ? printers : std::vector{function},
      difference);
  Finding finding = deviation.finding.value_or(difference.finding);
  if (finding.code == Code::kExtraLine && !has_a_line_to_spare(run, deviation))
    finding = {Code::kWrongLine};
  if (finding.code == Code::kExtraLine)
    finding.facts.quote = trim(difference.actual.substr(0, difference.actual.find("«")));
  finding.at = literal ? literal->at : outline.position_of(function);
  // Where a function's text is missing, the line that printed last has no part in it.
  // A file's text is only seen at the end, so no line is known for it.
  const bool of_a_file = !difference.file.empty() || !file_named_in(difference.actual).empty() ||
                         !file_named_in(difference.expected).empty();
  if ((deviation.size > 0 || function == outline.main) && !of_a_file)
    finding.facts.line = line_printing(diagnosis, run, deviation, difference);
  // A helper of the student's own that has no text on that line prints what it was handed.
  const FunctionId printer = outline.function_at(finding.facts.line);
  const bool handed =
      printer && printer != outline.main && !role_of(diagnosis.seen.matches, printer) && literal &&
      literal->at_difference && outline.on_line(Kind::kString, finding.facts.line).empty();
  if (finding.facts.line > 0 && finding.facts.line != finding.at.line && !handed)
    finding.at = outline.start_of_line(finding.facts.line);
  if (handed) finding.facts.line = finding.at.line;
  if (run.used_cerr)
    return {.findings = {{Code::kPrintsToCerr, finding.at, {.quote = trim(difference.actual)}}},
            .rerun = rerun_of(run, deviation.actual)};
  return with_causes({.findings = {finding}, .difference = difference}, diagnosis, run,
                     deviation.actual);
}

bool is_part_of_wrong_play(const ComparedRun& run, const Deviation& slip, const Symptom& symptom) {
  const Deviation* wrong = run.first_wrong();
  const bool near = wrong != nullptr
                        ? slip.actual.part == wrong->actual.part
                        : game_crashed(*run.reply) && slip.actual.part == run.screen.typed.size();
  return near && has_trait(symptom.findings.front().code, kWholeLine);
}

std::vector<Fingerprint> fingerprints_of(const Symptom& symptom) {
  const Finding& finding = symptom.findings.front();
  const Facts& facts = finding.facts;
  if (has_trait(finding.code, kOneForEachName))
    return {{Fingerprint::kCause, 0,
             name_of(finding.code) + facts.function + facts.variable + facts.file}};
  if (has_trait(finding.code, kOneForEachLine))
    return {{Fingerprint::kCause, finding.at.line, facts.variable}};
  if (finding.code == Code::kWrongText && finding.facts.line > 0) {
    return {{Fingerprint::kSameChange, finding.at.line, change_in(finding.facts)}};
  }
  if (finding.facts.line == 0 || symptom.difference.column > 0) return {};
  return {{Fingerprint::kEnding, finding.facts.line, name_of(finding.code)}};
}

std::vector<Fingerprint> fingerprints_of_slip(const Diagnosis& diagnosis, const Symptom& symptom,
                                              const Deviation& slip) {
  const Finding& finding = symptom.findings.front();
  const FunctionId function = diagnosis.outline.function_at(finding.at.line);
  std::vector<Fingerprint> fingerprints = fingerprints_of(symptom);
  fingerprints.push_back({Fingerprint::kSlipOfOne, function.number(), slip.key});
  // Where no literal was found the line is only the function's, and tells less.
  const std::string change = change_in(finding.facts);
  if (function && finding.at != diagnosis.outline.position_of(function)) {
    fingerprints.push_back({Fingerprint::kSlipAtLine, finding.at.line});
  } else if (change != "|") {
    fingerprints.push_back({Fingerprint::kSlipAtLine, finding.at.line, change});
  }
  if (finding.code == Code::kSlashN) {
    const std::string& line = symptom.difference.actual;
    fingerprints.push_back({Fingerprint::kSwallowed, 0, trim(line.substr(line.rfind("/n") + 2))});
  }
  // Several messages may share the statement that prints these words.
  if (finding.code == Code::kWrongText && finding.facts.actual_text.text.empty() &&
      !letters_of(change).empty())
    fingerprints.push_back({Fingerprint::kSlipOfOne, function.number(), change});
  return fingerprints;
}

}  // namespace coursekit
