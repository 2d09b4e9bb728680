// The text that is written out in a program. Only that can be the student's own wording of a
// message: any other word on the screen was typed, or was worked out.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "screen/messages.h"

namespace coursekit {

struct Wording {
  std::set<std::string> words{};  // runs of letters, in lower case
  // The pieces that have both words and digits, such as "1, 2 or 3?". Their numbers are wording
  // too.
  Strings with_digits{};
};

// From the program's string and character literals, as C++ writes them.
Wording wording_in(const Strings& literals);

// The letters of those words of the line that the program has written out.
std::string written_part(std::string_view line, const Wording& wording);
// Whether those are more than one stray letter.
bool has_own_words(std::string_view line, const Wording& wording);

// Whether the line could be the expected one in other words. It has some wording, or else it shows
// only what the expected line does, as a bare number may.
bool is_a_rewording(std::string_view line, std::string_view expected, const Wording& wording,
                    const Messages& messages);

}  // namespace coursekit
