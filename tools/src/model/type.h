// A C++ type, in as much detail as a first course needs. Arrays, vectors and structs hold others.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace coursekit {

enum class Shape : uint8_t { kSingle, kArray, kVector };  // a pointer is an array; a struct, single

struct Enumerator {
  std::string name;
  int64_t value = 0;
  template <class Wire>
  void fields(Wire& wire) {
    wire(name, value);
  }
};

struct Type {
  std::string base;  // of the value or each element: "int", "string", "void", "Point", ...
  Shape shape = Shape::kSingle;
  bool number = false;  // the base is arithmetic
  bool reference = false;
  bool constant = false;      // the value, or each element, cannot be changed
  std::string spelling{};     // as a compiler accepts it, or as a manifest has it
  std::string alias{};        // what its author calls the base, such as "size_t"
  std::vector<Type> parts{};  // its element, or its members
  bool indirect = false;  // it holds only the address of its elements, as an array parameter does
  uint32_t length = 0;    // of an array; 0 if the type does not say
  uint32_t size = 0;      // in bytes; a manifest does not know it
  std::string member{};   // its name in a struct,
  uint32_t offset = 0;    // and its place there
  // It has methods, or a manifest lists it under `classes`. Its `parts` are empty where its members
  // are not known, or cannot be copied without its own code.
  bool is_class = false;
  std::vector<Enumerator> enumerators{};

  const Type& element() const { return parts.at(0); }
  bool is_void() const { return shape == Shape::kSingle && base == "void"; }
  bool is_number() const { return shape == Shape::kSingle && number; }
  bool is_decimal() const { return base == "float" || base.ends_with("double"); }
  bool is_struct() const { return shape == Shape::kSingle && !parts.empty(); }
  bool is_enum() const { return !enumerators.empty(); }
  bool is_input_stream() const { return reference && (base == "istream" || base == "ifstream"); }
  bool is_output_stream() const { return reference && (base == "ostream" || base == "ofstream"); }
  bool is_stream() const { return is_input_stream() || is_output_stream(); }
  bool is_char_array() const { return shape == Shape::kArray && base == "char"; }
  // A pointer to const char is text, like a string.
  bool is_text() const {
    return shape == Shape::kSingle ? base == "string" && parts.empty()
                                   : is_char_array() && constant;
  }
  // Written with a `*`, and so perhaps meant for one value.
  bool is_pointer() const { return indirect && spelling.find('[') == std::string::npos; }

  template <class Wire>
  void fields(Wire& wire) {
    wire(base, shape, number, reference, constant, spelling, alias, parts, indirect, length, size,
         member, offset, is_class, enumerators);
  }
};

// An array or vector of these.
inline Type many(Shape shape, const Type& element) {
  const bool single = element.shape == Shape::kSingle;
  return {.base = single ? element.base : element.spelling,
          .shape = shape,
          .number = element.is_number(),
          .constant = shape == Shape::kArray && element.constant,
          .parts = {element}};
}

}  // namespace coursekit
