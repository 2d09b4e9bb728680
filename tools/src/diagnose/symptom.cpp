#include "diagnose/symptom.h"

#include <functional>

#include "base/wire.h"
#include "diagnose/endings.h"
#include "diagnose/locate.h"
#include "diagnose/shown_difference.h"
#include "errors/uses.h"
#include "errors/warnings.h"
#include "model/catalog.h"
#include "parse/syntax.h"

namespace coursekit {
namespace {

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

// What a variable of this type holds once it has been given the number.
int64_t as_held_by(const Type& type, int64_t number) {
  if (type.base == "float") return static_cast<int64_t>(static_cast<float>(number));
  if (type.is_decimal() || type.size >= sizeof(int64_t)) return number;
  const int64_t range = int64_t{1} << (8 * type.size);
  const int64_t rest = number & (range - 1);
  return type.base.starts_with("unsigned") || rest < range / 2 ? rest : rest - range;
}

// The program cannot learn that a read on this line has failed: it drops what each one returns, and
// never asks about the state of `cin`.
bool ignores_failure(const Outline& outline, int line) {
  const auto is_read = [&](int node) {
    return has(Strings{"scanf", "operator>>"}, outline.node(node).name);
  };
  const auto is_dropped = [&](int read) {
    return is_statement(outline, top_of(outline, read)) || is_read(parent_of(outline, read));
  };
  const auto asks_cin = [&](int call) {
    return has(Strings{"clear", "fail", "good", "operator!", "operator bool"},
               outline.node(call).name) &&
           has(outline.tokens_of(call), "cin");
  };
  std::vector<int> reads = outline.on_line(Kind::kCall, line);
  std::erase_if(reads, std::not_fn(is_read));
  return !reads.empty() && ranges::all_of(reads, is_dropped) &&
         ranges::none_of(outline.find(Kind::kCall), asks_cin);
}

// The first that comes by this place. One that the program may have dealt with does not count.
std::optional<Finding> failed_read(const Diagnosis& diagnosis, const ComparedRun& run,
                                   Place until) {
  const Outline& outline = diagnosis.outline;
  std::optional<Finding> found;
  replay(*run.reply, false, [&](const Event& event, const Moment& now) {
    if (found || event.what != EventKind::kReadFails || now.place > until) return;
    const int line = diagnosis.line_at(event.site);
    if (ignores_failure(outline, line))
      found = {Code::kFailedRead,
               outline.start_of_line(line),
               {.quote = trim(event.text), .line = line}};
  });
  return found;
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
  bool is_proved = true;
  if (run.unset >= 0) {
    cause = {Code::kStartsUnset,
             outline.position_of(run.unset),
             {.variable = outline.node(run.unset).name,
              .actual_number = as_held_by(outline.node(run.unset).type,
                                          run.conditions.start.value_of(run.unset))}};
    if (const int branch = branch_that_sets(outline, run.unset); branch >= 0)
      cause = {Code::kSetInNoBranch, outline.position_of(branch), cause->facts};
    // Most variables should start as 0, so another start that passes may do so by luck.
    is_proved = run.is_right_from_other_start && cause->facts.actual_number != 0;
  }
  const Place differs{from.part, from.offset + std::max<size_t>(symptom.difference.column, 1) - 1};
  const bool is_slip = symptom.difference.column > 0 &&
                       (run.first_wrong() == nullptr || run.first_wrong()->actual != from);
  if (const auto read = is_slip ? std::nullopt : failed_read(diagnosis, run, differs)) {
    cause = read;
    is_proved = false;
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
  if (!is_proved)
    symptom.findings.insert(symptom.findings.begin(), {Code::kCauseUnproved, cause->at});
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
  locate_ending(diagnosis, run, function, finding);
  const Screen screen = screen_of(*run.reply);
  const Place end = end_of(screen);
  Symptom symptom{{finding}};
  symptom.difference.before = lines_before(screen, end);
  return with_causes(symptom, diagnosis, run,
                     run.first_wrong() != nullptr ? run.first_wrong()->actual : end);
}

Symptom symptom_of_deviation(const Diagnosis& diagnosis, const ComparedRun& run,
                             const Deviation& deviation, FunctionId function) {
  const Difference difference = shown_difference(run, deviation);
  Finding finding = finding_of_deviation(run, deviation, difference, diagnosis.assignment.messages);
  locate_deviation(diagnosis, run, deviation, difference, function, finding);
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

}  // namespace coursekit
