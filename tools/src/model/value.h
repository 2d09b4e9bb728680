// What goes into a call and comes out of it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace coursekit {

using Number = long double;  // a double cannot hold every `long`

// Stands for a variable that the function must set, and is shown as "?". No test expects it.
constexpr int kUnset = -7777;

// An argument or result: one number, an array of them, or text.
struct Value {
  std::vector<Number> numbers;
  std::string text;

  bool operator==(const Value&) const = default;
  template <class Wire>
  void fields(Wire& wire) {
    wire(numbers, text);
  }
};

// The settings that cout keeps from one function to the next.
struct CoutFormat {
  uint32_t flags = 0;
  int32_t precision = 6;
  char fill = ' ';

  bool operator==(const CoutFormat&) const = default;
  template <class Wire>
  void fields(Wire& wire) {
    wire(flags, precision, fill);
  }
};

}  // namespace coursekit
