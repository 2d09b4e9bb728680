#include "model/catalog.h"

#include "base/pattern.h"

namespace coursekit {
namespace {

using ExampleParts = decltype(FaultExample::parts);

constexpr FaultExample snippet(std::string_view in_main, std::string_view above_main = {},
                               std::string_view below_main = {}) {
  return {FaultExample::kSnippet, {in_main, above_main, below_main}};
}
constexpr FaultExample whole_program(std::string_view text) {
  return {FaultExample::kWholeProgram, {text}};
}
constexpr FaultExample with_functions(ExampleParts edits) {
  return {FaultExample::kWithFunctions, edits};
}
constexpr FaultExample all_in_main(ExampleParts edits) {
  return {FaultExample::kAllInMain, edits};
}
constexpr FaultExample tested_by(std::string_view test) {
  return {FaultExample::kTestedBy, {test}};
}

// In the order of the enum.
constexpr std::array<FaultRecord, kCodeCount> kRecords = [] {
  std::array<FaultRecord, kCodeCount> records{};
  size_t count = 0;
  std::string_view topic;
#define TOPIC(title) topic = title;
#define FAULT(enumerator, code, ...) records[count++] = {.name = code, .topic = topic, __VA_ARGS__};
#define WHEN(test, text)                                      \
  SpecialSentence {                                           \
    [](const Finding& finding) -> bool { return test; }, text \
  }
#include "model/faults/all.inc"
#undef WHEN
#undef FAULT
#undef TOPIC
  return records;
}();

// One assertion for each code, so that the compiler names the one that is incomplete.
#define TOPIC(title)
#define FAULT(enumerator, code, ...)                                                       \
  static_assert(!kRecords[static_cast<size_t>(Code::enumerator)].sentence.empty(),         \
                code " needs a sentence");                                                 \
  static_assert(                                                                           \
      kRecords[static_cast<size_t>(Code::enumerator)].example.form != FaultExample::kNone, \
      code " needs an example");
#include "base/text.h"
#include "model/faults/all.inc"
#undef FAULT
#undef TOPIC

}  // namespace

const FaultRecord& record_of(Code code) {
  return kRecords.at(static_cast<size_t>(code));
}

std::string name_of(Code code) {
  return std::string(record_of(code).name);
}

std::vector<std::string> code_names() {
  std::vector<std::string> names;
  names.reserve(kRecords.size());
  for (const FaultRecord& record : kRecords) names.emplace_back(record.name);
  return names;
}

std::optional<Code> code_named(std::string_view name) {
  const auto* found = ranges::find_if(kRecords, [&](const FaultRecord& record) {
    return record.name == name || (!name.empty() && has(record.replaces, name));
  });
  if (found == kRecords.end()) return std::nullopt;
  return static_cast<Code>(found - kRecords.begin());
}

bool has_trait(std::optional<Code> code, Trait trait) {
  return code && (record_of(*code).traits & trait) != 0;
}

bool names_its_cause(Code code) {
  return (record_of(code).traits & (kSureBug | kSpoilsText | kOneForEachName | kOneForEachLine)) !=
         0;
}

std::string_view wording_of(const Finding& finding) {
  const FaultRecord& record = record_of(finding.code);
  for (const SpecialSentence& special : record.special) {
    if (special.when != nullptr && special.when(finding)) return special.sentence;
  }
  return record.sentence;
}

}  // namespace coursekit
