// One place where a screen differs from the expected one, ready to show.
#pragma once

#include <optional>
#include <string>

#include "screen/screen.h"

namespace coursekit {

struct Difference {
  Strings before;        // the lines leading up to it, typed values in place
  std::string expected;  // a line with its '\n' or «typed value»; empty if nothing should be here
  std::string actual;    // likewise
  size_t line = 0;       // of the actual screen, from 1
  size_t column = 0;     // the first character that differs, from 1
  std::string words;     // "There is an extra space at the end of the line."
};

// Where a line starts in a screen.
struct Place {
  size_t part = 0;  // an index of Screen::output
  size_t offset = 0;

  auto operator<=>(const Place&) const = default;
};

Difference difference_at(const Screen& expected, Place expected_at, const Screen& actual,
                         Place actual_at);

// Byte for byte. Nothing if the screens are equal.
std::optional<Difference> first_difference(const Screen& expected, const Screen& actual);

// The last lines of a screen before a place.
Strings lines_before(const Screen& screen, Place place);

// Spaces as ·, tabs as →, line ends as ↵, and other unprintable bytes as \xNN.
std::string visible(std::string_view line);

}  // namespace coursekit
