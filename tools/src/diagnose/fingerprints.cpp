#include "diagnose/fingerprints.h"

#include "model/catalog.h"

namespace coursekit {
namespace {

// The same for two findings if the same text stands in place of the same.
std::string change_in(const Facts& facts) {
  return facts.expected_text.text + "|" + facts.actual_text.text;
}

}  // namespace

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
