// A C++ type, in as much detail as a first-year signature needs.
#pragma once

#include <string>

namespace coursekit {

enum class Shape { kSingle, kArray, kVector };  // a pointer parameter is an array

struct Type {
  std::string base;  // of the value or each element: "int", "string", "void", ...
  Shape shape = Shape::kSingle;
  bool number = false;  // the base is arithmetic
  bool reference = false;
  bool constant = false;  // the value, or each element, cannot be changed
  std::string spelling;   // canonical, as a compiler accepts it; empty in a manifest

  // A pointer to const char is text, like a string.
  bool is_text() const {
    return shape == Shape::kSingle ? base == "string" : base == "char" && constant;
  }

  template <class Wire>
  void fields(Wire& wire) {
    wire(base, shape, number, reference, constant, spelling);
  }
};

}  // namespace coursekit
