// What kind of thing a finding is. Whatever decides anything looks at this, never at a sentence.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace coursekit {

enum class Code {
#define CODE(enumerator, name) enumerator,
#include "model/codes.inc"
#undef CODE
};

// In the order of the enum.
inline const std::vector<std::string> kCodeNames{
#define CODE(enumerator, name) name,
#include "model/codes.inc"
#undef CODE
};

inline const std::string& name_of(Code code) {
  return kCodeNames.at(static_cast<size_t>(code));
}

inline std::optional<Code> code_named(std::string_view name) {
  const auto found = std::ranges::find(kCodeNames, name);
  if (found == kCodeNames.end()) return std::nullopt;
  return static_cast<Code>(found - kCodeNames.begin());
}

}  // namespace coursekit
