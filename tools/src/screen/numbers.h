// The numbers that a line of output shows.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/value.h"

namespace coursekit {

struct Numeral {
  double value = 0;
  size_t decimals = 0;
  size_t at = 0;         // where its first digit is
  size_t zeros = 0;      // the needless ones in front, of which `007` has two
  std::string digits{};  // only of a whole number that is too long for `value` to hold exactly
};

std::vector<Numeral> numbers_in(std::string_view line);

// The tolerance is only for decimals. A whole number is always exact.
bool is_within(const Numeral& seen, const Numeral& expected, Tolerance tolerance);

// The same value shown to other decimals is the same number, but a dropped fraction is not.
bool agree(const Numeral& seen, const Numeral& expected, Tolerance tolerance);

// Removes the first that agrees. False if none does.
bool take_number(std::vector<Numeral>& numbers, const Numeral& expected, Tolerance tolerance);

}  // namespace coursekit
