// Finds what kind of difference there is at one place in a screen.
#pragma once

#include <optional>
#include <string>

#include "model/finding.h"
#include "screen/screen.h"

namespace coursekit {

// Where a line starts in a screen.
struct Place {
  size_t part = 0;  // an index of Screen::output
  size_t offset = 0;

  auto operator<=>(const Place&) const = default;
};

inline Place end_of(const Screen& screen) {
  return {screen.typed.size(), screen.output.back().size()};
}

Difference difference_at(const Screen& expected, Place expected_at, const Screen& actual,
                         Place actual_at);

// For wrong play in lines that differ in their words too: it is about the first number that
// differs, if the two have as many.
void point_at_number(Difference& difference);

// Whether the line that starts here is a prompt, with a typed value after it.
bool ends_at_read(const Screen& screen, Place place);

// Byte for byte. Nothing if the screens are equal.
std::optional<Difference> first_difference(const Screen& expected, const Screen& actual);

// The last lines of a screen before a place.
Strings lines_before(const Screen& screen, Place place);

// Spaces as ·, tabs as →, line ends as ↵, what only looks like a space as ⟨U+00A0⟩,
// and other unprintable bytes as \xNN.
std::string visible(std::string_view line);

}  // namespace coursekit
