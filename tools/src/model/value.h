// What goes into a call and comes out of it.
#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

namespace coursekit {

using Number = long double;  // a double cannot hold every `long`

// Stands for a variable that the function must set, and is shown as "?". No test expects it.
constexpr int kUnset = -7777;

// As a typed value, this ends the input, just as those keys do at a terminal.
constexpr const char* kEndOfInput = "Ctrl-D";

// What `time` gives, and so what `rand` begins from, unless a test or a game chooses another.
constexpr uint32_t kUsualSeed = 1'700'000'000;

// An argument, a result or a variable. Its Type says what its parts are.
struct Value {
  enum Kind : uint8_t {
    kNothing,
    kNumber,
    kText,
    kList,  // elements, or a struct's members
    kWord,  // what stands where there are no elements to show, such as "nullptr"
    // What an earlier call of the same test made or returned: the number of that call, the name
    // that the object is shown under, and its class as the one part.
    kObject,
  };
  Kind kind = kNothing;
  Number number = 0;
  std::string text{};
  std::vector<Value> parts{};
  bool whole = false;  // a test wrote it with a type such as `int`, and so means it exactly

  static Value of_number(Number number) { return {kNumber, number}; }
  static Value of_text(std::string text) { return {kText, 0, std::move(text)}; }
  static Value of_word(std::string word) { return {kWord, 0, std::move(word)}; }
  static Value of_list(std::vector<Value> parts) { return {kList, 0, {}, std::move(parts)}; }
  static Value of_object(size_t call, std::string name, std::string type) {
    return {kObject, static_cast<Number>(call), std::move(name), {of_word(std::move(type))}};
  }
  // The memory in which a constructor is to make an object.
  static Value unmade() { return of_word("(not made yet)"); }
  static Value null() { return of_word("nullptr"); }

  bool operator==(const Value& other) const {
    const bool both_nan = std::isnan(number) && std::isnan(other.number);
    return kind == other.kind && (number == other.number || both_nan) && text == other.text &&
           parts == other.parts;
  }

  template <class Wire>
  void fields(Wire& wire) {
    wire(kind);
    if (kind == kNumber || kind == kObject) wire(number);
    if (kind == kText || kind == kWord || kind == kObject) wire(text);
    if (kind == kList || kind == kObject) wire(parts);
  }
};

// How far a decimal may be from the right one: by an amount, or by a share of the right one.
struct Tolerance {
  double absolute = 0;
  double relative = 0;

  bool is_zero() const { return absolute == 0 && relative == 0; }
  Number around(Number right) const { return absolute + relative * std::abs(right); }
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
