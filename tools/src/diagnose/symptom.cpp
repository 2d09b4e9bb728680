#include "diagnose/symptom.h"

#include <array>

#include "diagnose/endings.h"

namespace coursekit {
namespace {

// The string literal that lies nearest to the difference, or else the function's name.
Position place_printing(const Outline& outline, FunctionId function, const Difference& difference) {
  // The number comes from the student's own process.
  if (!function || function.number() >= std::ssize(outline.functions) ||
      !outline.functions[function].defined())
    return {};
  Position place = outline.position_of(function);
  std::pair<size_t, size_t> best{std::string::npos, 0};  // its distance, then how short it is
  for (const int literal : outline.find(Kind::kString, outline.functions[function].definition)) {
    const std::string& quoted = outline.node(literal).name;
    const std::string text = replace_all(quoted.substr(1, quoted.size() - 2), "\\n", "");
    const size_t begin = text.size() < 2 ? std::string::npos : difference.actual.find(text);
    if (begin == std::string::npos) continue;
    const size_t at = difference.column - 1;
    const size_t end = begin + text.size();
    const std::pair rank{at < begin ? begin - at : at - std::min(at, end),
                         std::string::npos - text.size()};
    if (rank < best) place = outline.position_of(literal);
    best = std::min(best, rank);
  }
  return place;
}

std::string text_of(const Fact& fact) {
  const auto* part = std::get_if<LinePart>(&fact);
  return part == nullptr ? "" : part->text;
}

}  // namespace

Symptom symptom_of_ending(const Diagnosis& diagnosis, const Reply& reply, FunctionId function) {
  const Outline& outline = diagnosis.outline;
  Finding finding = finding_of_ending(reply, diagnosis.seen.lines);
  if (finding.code == Code::kCallsUnwritten && outline.definition_named(finding.name))
    finding.code = Code::kCallsOtherPrototype;
  finding.at = outline.position_of(function);
  if (finding.number > 0) {
    const size_t indent = outline.line_text(finding.number).find_first_not_of(" \t");
    finding.at = {finding.number, indent == std::string::npos ? 1 : static_cast<int>(indent) + 1};
  }
  const Screen screen = screen_of(reply);
  Symptom symptom{{finding}};
  symptom.difference.before =
      lines_before(screen, {screen.typed.size(), screen.output.back().size()});
  return symptom;
}

Symptom symptom_of_deviation(const Diagnosis& diagnosis, const ComparedRun& run,
                             const Deviation& deviation, FunctionId function) {
  const Difference difference =
      difference_at(*run.expected, deviation.expected, run.screen, deviation.actual);
  const std::vector<FunctionId> printers = printers_of(run, deviation);
  const bool printed = deviation.size > 0 && !printers.empty();
  Finding finding = difference.finding;
  finding.at = place_printing(diagnosis.outline, printed ? printers.back() : function, difference);
  if (run.used_cerr) return {{{Code::kPrintsToCerr, finding.at, trim(difference.actual)}}};
  return {.findings = {finding}, .difference = difference};
}

bool is_part_of_wrong_play(const ComparedRun& run, const Deviation& slip, const Symptom& symptom) {
  const bool crashes = was_cut_short(*run.reply) && run.reply->ending != Ending::kExited;
  const Deviation* wrong = run.first_wrong();
  const bool near = wrong != nullptr ? slip.actual.part == wrong->actual.part
                                     : crashes && slip.actual.part == run.screen.typed.size();
  return near && has(std::array{Code::kWrongLine, Code::kExtraText, Code::kOutputStops,
                                Code::kExtraEmptyLine, Code::kMissingEmptyLine},
                     symptom.findings.front().code);
}

std::vector<Trait> traits_of_ending(const Symptom& symptom) {
  const Finding& finding = symptom.findings.front();
  if (finding.code == Code::kCallsOtherPrototype || finding.code == Code::kCallsUnwritten)
    return {{Trait::kEnding, 0, finding.name}};
  if (finding.number == 0) return {};
  return {{Trait::kEnding, finding.number, name_of(finding.code)}};
}

std::vector<Trait> traits_of_slip(const Diagnosis& diagnosis, const Symptom& symptom,
                                  const Deviation& slip) {
  const Finding& finding = symptom.findings.front();
  const FunctionId function = diagnosis.outline.function_at(finding.at.line);
  std::vector<Trait> traits{{Trait::kSlipOfOne, function.number(), slip.key}};
  // Where no literal was found the line is only the function's, and tells less.
  const std::string change = text_of(finding.expected) + "|" + text_of(finding.actual);
  if (function && finding.at != diagnosis.outline.position_of(function)) {
    traits.push_back({Trait::kSlipAtLine, finding.at.line});
  } else if (change != "|") {
    traits.push_back({Trait::kSlipAtLine, finding.at.line, change});
  }
  // Several messages may share the statement that prints these words.
  if (finding.code == Code::kWrongText && text_of(finding.actual).empty() &&
      !letters_of(change).empty())
    traits.push_back({Trait::kSlipOfOne, function.number(), change});
  return traits;
}

}  // namespace coursekit
