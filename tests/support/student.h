// How a test calls a student's function. The call runs in another process, under the sanitizers.
//
//   TEST(AskAge, RefusesANegativeAge) {                // the suite is the function's id in
//   CamelCase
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
#include <vector>

#include "observe/case_module.h"

using coursekit::kUnset;
using Array = std::vector<int>;

// A number, an array or a string, as a test writes it.
struct Given : coursekit::Argument {
  Given(double number) : Argument{coursekit::ValueKind::kNumber, {{number}, ""}} {}
  Given(int number) : Given(static_cast<double>(number)) {}
  Given(const char* text) : Given(std::string(text)) {}
  Given(const std::string& text) : Argument{coursekit::ValueKind::kText, {{}, text}} {}
  template <class Number>
  Given(const std::vector<Number>& numbers)
      : Argument{coursekit::ValueKind::kArray, {{numbers.begin(), numbers.end()}, ""}} {}
};

struct Call : coursekit::CallOutcome {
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

// These word their failures for a beginner. Numbers may differ by rounding.
testing::Matcher<const Call&> Returns(const Given& value);
testing::Matcher<const Call&> ReturnsTruth(bool value);
// The caller finds this in the parameter that the manifest names so.
testing::Matcher<const Call&> Leaves(const std::string& parameter, const Given& value);
