#include "screen/numbers.h"

#include <cmath>

#include "base/text.h"

namespace coursekit {
namespace {

// And not a hyphen, a dash or a subtraction, as in `1-3`.
bool ends_with_minus(std::string_view text) {
  if (!text.ends_with('-')) return false;
  const char before = text.size() > 1 ? text[text.size() - 2] : ' ';
  return !is_letter(before) && !is_digit(before) && !contains("-)]%", {&before, 1});
}

}  // namespace

std::vector<Numeral> numbers_in(std::string_view line) {
  const auto digit = [&](size_t at) { return at < line.size() && is_digit(line[at]); };
  std::vector<Numeral> numbers;
  for (size_t at = 0; at < line.size(); ++at) {
    if (!digit(at)) continue;
    Numeral number{.at = at};
    for (; line[at] == '0' && digit(at + 1); ++at) ++number.zeros;
    while (digit(at)) ++at;
    if (digit(at + 1) && line[at] == '.') {
      for (++at; digit(at); ++at) ++number.decimals;
    }
    if (digit(at + 2) && line.substr(at, 2) == "e+") {  // as 100 comes out with a precision of 2
      for (at += 2; digit(at);) ++at;
    }
    number.value =
        std::strtod(std::string(line.substr(number.at, at - number.at)).c_str(), nullptr);
    const std::string_view text = line.substr(number.at, at - number.at);
    if (number.value > 1e15 && ranges::all_of(text, is_digit))
      number.digits = text.substr(text.find_first_not_of('0'));
    if (ends_with_minus(line.substr(0, number.at))) number.value = -number.value;
    numbers.push_back(number);
  }
  return numbers;
}

// The margin is for the error of reading the two.
bool is_within(const Numeral& seen, const Numeral& expected, Tolerance tolerance) {
  return expected.decimals > 0 &&
         std::abs(seen.value - expected.value) <= tolerance.around(expected.value) * (1 + 1e-6);
}

bool agree(const Numeral& seen, const Numeral& expected, Tolerance tolerance) {
  if (!seen.digits.empty() && !expected.digits.empty() && seen.digits != expected.digits)
    return false;
  if (is_within(seen, expected, tolerance)) return true;
  if (seen.decimals == expected.decimals || expected.decimals == 0)
    return seen.value == expected.value;
  const auto half_step = [](size_t decimals) {
    return 0.5 / std::pow(10, std::max<size_t>(decimals, 1));
  };
  return std::abs(seen.value - expected.value) <=
         half_step(seen.decimals) + half_step(expected.decimals);
}

bool take_number(std::vector<Numeral>& numbers, const Numeral& expected, Tolerance tolerance) {
  const auto found =
      ranges::find_if(numbers, [&](const Numeral& one) { return agree(one, expected, tolerance); });
  if (found == numbers.end()) return false;
  numbers.erase(found);
  return true;
}

}  // namespace coursekit
