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

using coursekit::kEndOfInput;
using coursekit::kUnset;
using Array = std::vector<int>;

class Object;

// A value as a test writes it: a number, a character, text, nullptr, an Object, or a vector of any
// of these. An enum's value is its name, as text.
struct Given {
  template <class Number>
  requires std::is_arithmetic_v<Number> || std::is_enum_v<Number> Given(Number number)
      : value(coursekit::Value::of_number(static_cast<coursekit::Number>(number))),
        character(std::is_same_v<Number, char>) {
    value.whole = !std::is_floating_point_v<Number>;
  }
  Given(const char* text) : value(coursekit::Value::of_text(text)) {}
  Given(const std::string& text) : value(coursekit::Value::of_text(text)) {}
  Given(const Object& object);
  Given(std::nullptr_t) : value(coursekit::Value::null()) {}
  template <class Item>
  Given(const std::vector<Item>& items) : value(coursekit::Value::of_list({})) {
    for (const Item& item : items) value.parts.push_back(Given(item).value);
  }

  coursekit::Value value;
  bool character = false;
};

// The elements of an array or vector, or a struct's members in the manifest's order:
// List(List("Ada", 90), List("Grace", 85)).
template <class... Items>
Given List(const Items&... items) {
  std::vector<Given> parts;
  (parts.emplace_back(items), ...);
  return {parts};
}

// For a stream parameter. An input stream holds this text. What is written to an output stream must
// be what the solution wrote.
inline Given Stream(const std::string& text = "") {
  return text;
}

// A result or an argument, for a test to look into. Returns() and Leaves() are exact even for a
// `long` that a double cannot hold.
struct Seen {
  std::vector<double> numbers;  // all that it holds, in order
  std::string text;             // of a string or a C string
  std::vector<Seen> parts{};    // its elements or members
  // One that a test writes needs no parts.
  bool operator==(const Seen& other) const {
    return numbers == other.numbers && text == other.text &&
           (parts.empty() || other.parts.empty() || parts == other.parts);
  }
};

struct Call {
  Seen result;                  // has no numbers if the function gave none
  std::vector<Seen> arguments;  // as the caller finds them afterwards
  std::vector<std::string> parameter_names;
  coursekit::CallOutcome outcome;  // the same, for the matchers

  // The argument at that position, after the call.
  Array array(size_t position) const;
  // The object that it returned.
  Object object() const;
};

void PrintTo(const Call& call, std::ostream* out);

class Student {
 public:
  // These values will be typed, each on a line of its own. The last may be kEndOfInput.
  Student typing(const std::vector<Given>& values) const;
  // The function will be called twice in one process, so it meets what it left in cout.
  Student twice() const;
  // `rand` will begin from this seed, and `time` will give it.
  Student seeded(uint32_t seed) const;

  template <class... Arguments>
  Call call(const std::string& function, const Arguments&... arguments) const {
    return make_call(function, {Given(arguments)...});
  }

  // An object of one of the manifest's classes, made by the constructor that takes these arguments.
  template <class... Arguments>
  Object make(const std::string& type, const Arguments&... arguments) const;

 private:
  Call make_call(const std::string& function, const std::vector<Given>& arguments) const;

  coursekit::CallOrder order_;
};

inline const Student student;

// One of the student's objects. It keeps what each call does to it, until its test ends.
//
//   const Object box = student.make("Box", 3, 4);
//   box.call("resize", 2, 5);
//   EXPECT_THAT(box.call("area"), Returns(10));
class Object {
 public:
  explicit Object(coursekit::Value value, Student caller = {})
      : value_(std::move(value)), caller_(std::move(caller)) {}

  // The same object, for a method that reads these values.
  Object typing(const std::vector<Given>& values) const {
    return Object(value_, caller_.typing(values));
  }

  // By the method's name, or its id.
  template <class... Arguments>
  Call call(const std::string& method, const Arguments&... arguments) const {
    return caller_.call("." + method, *this, arguments...);
  }

 private:
  friend struct Given;
  coursekit::Value value_;
  Student caller_;
};

inline Given::Given(const Object& object) : value(object.value_) {}

template <class... Arguments>
Object Student::make(const std::string& type, const Arguments&... arguments) const {
  return call(type + "::" + type, arguments...).object();
}

// A TEST that only `grade` and Gradescope run. What is built for students holds nothing of it,
// since a template that is never used makes no code.
#ifdef COURSEKIT_HIDDEN
#define HIDDEN_TEST(suite, name) TEST(suite, name)
#else
#define HIDDEN_TEST(suite, name) \
  template <class>               \
  void hidden_##suite##_##name()
#endif

// A failure of one of these, used by itself, is explained to a beginner with the call that shows
// it. Numbers may differ by one part in a million, but the result must round to a whole number that
// the test gives: Returns(15) accepts 15.0000001, and Returns(3628800) does not accept 3628801.
// The manifest's `tolerance` widens that for a `float` or a `double`.
testing::Matcher<const Call&> Returns(const Given& value);
testing::Matcher<const Call&> ReturnsTruth(bool value);
// The caller finds this in the parameter that the manifest names so.
testing::Matcher<const Call&> Leaves(const std::string& parameter, const Given& value);
