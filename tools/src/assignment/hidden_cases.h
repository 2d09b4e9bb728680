// The HIDDEN_TESTs in the text of a cases.cpp.
#pragma once

#include "base/text.h"

namespace coursekit {

struct CaseText {
  std::string suite;
  std::string name;
  bool hidden = false;
  size_t begin = 0;  // with the comment just above it,
  size_t end = 0;    // up to the end of its last line
};

std::vector<CaseText> cases_in(std::string_view text);

std::string without_hidden_cases(std::string text);

}  // namespace coursekit
