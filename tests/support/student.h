// How a test calls a student's function. The call runs in another process, under the sanitizers.
//
//   TEST(AskAge, RefusesANegativeAge) {  // the suite is the function's id in CamelCase
//     const Call call = student.typing({-1, 30}).call("ask_age", 120);
//     EXPECT_THAT(call, Returns(30));
//   }
//
// Every call must also return, read just the typed values, leave its const arrays alone, and print
// what the solution printed. A test need not say so: `coursekit verify --update` records that text.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <initializer_list>
#include <ostream>
#include <string>
#include <type_traits>
#include <vector>

#include "observe/case_module.h"

using coursekit::kUnset;
using Array = std::vector<int>;

// A number, a character, an array or a string, as a test writes it.
struct Given : coursekit::Argument {
  template <class Number>
  requires std::is_arithmetic_v<Number> || std::is_enum_v<Number> Given(Number number)
      : Argument{coursekit::ValueKind::kNumber,
                 {{static_cast<coursekit::Number>(number)}, ""},
                 !std::is_floating_point_v<Number>},
        character(std::is_same_v<Number, char>) {}
  Given(const char* text) : Given(std::string(text)) {}
  Given(const std::string& text) : Argument{coursekit::ValueKind::kText, {{}, text}} {}
  template <class Number>
  Given(const std::vector<Number>& numbers)
      : Argument{coursekit::ValueKind::kArray,
                 {{numbers.begin(), numbers.end()}, ""},
                 std::is_integral_v<Number>} {}

  bool character = false;
};

// A result or an argument, for a test to look into. Returns() and Leaves() are exact even for a
// `long` that a double cannot hold.
struct Seen {
  std::vector<double> numbers;
  std::string text;

  bool operator==(const Seen&) const = default;
};

struct Call {
  Seen result;                  // has no numbers if the function gave none
  std::vector<Seen> arguments;  // as the caller finds them afterwards
  std::vector<std::string> parameter_names;
  coursekit::CallOutcome outcome;  // the same, for the matchers

  // The argument at that position, after the call.
  Array array(size_t position) const;
};

void PrintTo(const Call& call, std::ostream* out);

class Student {
 public:
  // These values will be typed, one for each read.
  Student typing(const std::vector<Given>& values) const;
  // The function will be called twice in one process, so it meets what it left in cout.
  Student twice() const;

  template <class... Arguments>
  Call call(const std::string& function, const Arguments&... arguments) const {
    return make_call(function, {Given(arguments)...});
  }

 private:
  Call make_call(const std::string& function, const std::vector<Given>& arguments) const;

  coursekit::CallOrder order_;
};

inline const Student student;

// A failure of one of these, used by itself, is explained to a beginner with the call that shows
// it. Numbers may differ by one part in a million, but the result must round to a whole number that
// the test gives: Returns(15) accepts 15.0000001, and Returns(3628800) does not accept 3628801.
testing::Matcher<const Call&> Returns(const Given& value);
testing::Matcher<const Call&> ReturnsTruth(bool value);
// The caller finds this in the parameter that the manifest names so.
testing::Matcher<const Call&> Leaves(const std::string& parameter, const Given& value);
