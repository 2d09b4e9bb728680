// One thing to say about a student's file, as values. Only render/ makes it a sentence.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/check_id.h"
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

// How the place of a fault was found. The first four are the experiments of cause/search.h.
enum class FoundBy {
  kEdit,
  kPartialEdit,
  kDecision,
  kValue,
  kCalls,    // by setting the calls of `main` beside the solution's
  kReading,  // from the code, or from what a run shows outright
  kSymptom,  // it is only where the mistake shows
};

// What an experiment ran again.
struct Tested {
  std::string function{};  // empty for the games
  bool for_a_slip = false;
  bool leaves_slips = false;
  bool with_stand_ins = false;
};

// The values that a finding's sentence needs. The sentence names them in braces, as in
// "`{variable}` is declared on line {line}", and the others are left empty.
struct Facts {
  std::string function{};            // the student's name for it, or its id if it is not written
  std::string other_function{};      // a second one, such as the one that it should call
  std::string variable{};            // the student's name for a variable, constant or parameter
  std::string parameter{};           // the manifest's name for a parameter
  std::string parameter_words{};     // what the handout calls that parameter, such as "the array"
  int position = 0;                  // of a parameter or an argument, from 1
  std::vector<std::string> names{};  // of several functions, parameters or files

  std::string quote{};        // a piece of the student's code or output, as it is written
  std::string other_quote{};  // the piece beside it
  std::string fix{};          // what the student should write
  std::string type_name{};
  std::string character{};  // as Unicode names it
  std::string file{};       // a data file or a header
  std::string other_file{};
  std::string said{};  // the words of a test, an exception, a sanitizer or the system

  CheckId check{};  // the one that must pass first
  int line = 0;     // of the student's file, which may not be the finding's own; 0 if unknown
  int stage = 0;
  bool never_called = false;    // no line of `main` calls the function
  bool never_used = false;      // the constant is named only where it is defined
  bool was_earlier = false;     // the call was made before the part of the screen that is shown
  bool belongs_before = false;  // the missing step goes before the marked line, not after it
  bool needs_braces = false;    // that step would join a body that has none
  bool is_last_step = false;  // the line is only the last to print or read before output is missed

  int64_t expected_number = 0;  // a count, a limit or a constant
  int64_t actual_number = 0;
  Type expected_type{};
  Type actual_type{};
  std::optional<TypedValue> expected_value{};  // of a result or an argument
  std::optional<TypedValue> actual_value{};
  LinePart expected_text{};
  LinePart actual_text{};
  Access access{};
  std::optional<FoundBy> found_by{};  // only of an experiment
  Tested tested{};
};

struct Finding {
  Code code = Code::kCompileError;
  Position at{};
  Facts facts{};
  int end_column = 0;  // just after the piece of the line that it is about; 0 if it is about none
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
