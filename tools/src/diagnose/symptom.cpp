#include "diagnose/symptom.h"

#include "base/wire.h"
#include "diagnose/endings.h"
#include "diagnose/failed_read.h"
#include "diagnose/locate.h"
#include "diagnose/shown_difference.h"
#include "diagnose/unset_variable.h"
#include "errors/warnings.h"
#include "model/catalog.h"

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

// The wrong result, or the wrong part of the screen, is this very number.
bool shows_number(const Symptom& symptom, int64_t number) {
  const std::optional<TypedValue>& result = symptom.findings.front().facts.actual_value;
  return result ? result->value == Value::of_number(static_cast<Number>(number))
                : symptom.difference.finding.facts.actual_text.text == std::to_string(number);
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
    cause = finding_of_unset_variable(outline, run);
    // Most variables should start as 0, so another start that passes may do so by luck.
    const int64_t start = cause->facts.actual_number;
    is_proved = start != 0 && (run.is_right_from_other_start || shows_number(symptom, start));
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
  if (finding.code == Code::kUnsetVariable) name_unset_flag(outline, finding);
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
  locate_deviation(diagnosis, run, as_shown(run, deviation), difference, function, finding);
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
