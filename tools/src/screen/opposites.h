// Whether a line in the student's own words means the opposite of the expected one.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.h"

namespace coursekit {

// Words that carry a message's meaning, in lower case: any of the first says the opposite of any of
// the second.
struct Opposites {
  Strings words;
  Strings against;
};

// The expected word and the line's that reverses its meaning, if there are such. Two reversals
// cancel, as "you win" means "I lose". A line that has both sides of a pair is read clause by
// clause.
std::optional<std::pair<std::string, std::string>> reversal(
    std::string_view line, std::string_view expected, const std::vector<Opposites>& opposites);

}  // namespace coursekit
