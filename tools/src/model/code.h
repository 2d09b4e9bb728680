// What kind of thing a finding is. Logic looks at the code or its traits, never at a sentence.
// model/catalog.h has the rest of what is known about each code.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace coursekit {

enum class Code {
#define TOPIC(title)
#define FAULT(enumerator, ...) enumerator,
#include "model/faults/all.inc"
#undef FAULT
#undef TOPIC
  kCount,  // of the codes above
};

constexpr size_t kCodeCount = static_cast<size_t>(Code::kCount);

// As reports and manifests spell it, such as "missing-semicolon".
std::string name_of(Code code);
std::optional<Code> code_named(std::string_view name);
std::vector<std::string> code_names();

}  // namespace coursekit
