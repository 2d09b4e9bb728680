// One thing to say about a student's file, as values. Only render/ makes it a sentence.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/code.h"
#include "model/type.h"
#include "model/value.h"

namespace coursekit {

// In the student's file, from 1. Line 0 is the file as a whole, and column 0 the whole line.
struct Position {
  int line = 0;
  int column = 0;

  auto operator<=>(const Position&) const = default;
};

// A few lines of the student's file.
struct Quotation {
  int first_line = 0;
  std::vector<std::string> lines{};
};

struct TypedValue {
  Type type;
  Value value;
  bool pointed_at = false;  // it is what a pointer points at
};

// A piece of a line on the screen.
struct LinePart {
  std::string text;
  bool ends_line = false;
};

// A use of memory that is not the program's to use.
struct Access {
  enum Way { kReads, kWrites, kUses } way = kUses;
  std::optional<int64_t> element{};  // of an array of `size`, if that is known
  int64_t size = 0;
};

using Fact = std::variant<std::monostate, int64_t, std::string, Type, TypedValue, LinePart, Access>;

// A code's sentence shows which of the members it uses.
struct Finding {
  Code code = Code::kCompileError;
  Position at{};
  std::string name{};   // the function, variable or piece of code that it is about
  std::string other{};  // a second one
  std::vector<std::string> names{};
  int number = 0;  // a line or stage to mention, or the position of a parameter
  Fact expected{};
  Fact actual{};
};

// Where a screen differs from the expected one.
struct Difference {
  std::vector<std::string> before;  // the lines leading up to it, typed values in place
  std::string expected;  // a line with its '\n' or «typed value»; empty if nothing should be here
  std::string actual;    // likewise
  size_t line = 0;       // of the actual screen, from 1
  size_t column = 0;     // the first character that differs, from 1; 0 if there is only `before`
  Finding finding;
  std::string file{};  // the written file that the line is in, if it is not on the screen
};

}  // namespace coursekit
