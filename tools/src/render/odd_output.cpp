#include "render/odd_output.h"

#include <array>

#include "base/pattern.h"
#include "base/text.h"

namespace coursekit {
namespace {

struct Oddity {
  const char* pattern;  // in a line as it is shown
  const char* meaning;
};

constexpr std::array kOddities{
    Oddity{R"(\binf\b)", "`inf` stands for infinity, which `1.0 / 0` gives, for example."},
    Oddity{R"(\bnan\b)", R"(`nan` stands for "not a number", which `0.0 / 0` gives, for example.)"},
    Oddity{R"(\\x00)", R"(`\x00` stands for the character `'\0'`.)"},
    Oddity{R"(\\x08)", R"(`\x08` stands for `'\b'`, which does not take back what was printed.)"},
    Oddity{R"(\\xff)",
           R"(`\xff` stands for a `char` that holds -1, as one does if `EOF` is stored in it.)"}};

}  // namespace

std::optional<std::string> odd_output_text(const Difference& difference) {
  const std::string shown = printable(difference.actual.substr(0, difference.actual.find("«")));
  for (const Oddity& oddity : kOddities) {
    if (search(shown, oddity.pattern) && !search(printable(difference.expected), oddity.pattern))
      return oddity.meaning;
  }
  return std::nullopt;
}

}  // namespace coursekit
