#include "support/student.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <exception>

namespace {

using coursekit::CaseName;
using coursekit::Value;
using coursekit::ValueKind;

const coursekit::Caller* caller = nullptr;
std::exception_ptr judges_fault;  // GoogleTest would count it against the student

std::string shown(ValueKind kind, const Value& value) {
  if (kind == ValueKind::kText) return '"' + value.text.substr(0, 200) + '"';
  std::string numbers;
  for (const double number : value.numbers) {
    numbers += (numbers.empty() ? "" : ", ") +
               (number == kUnset ? "? (not set)" : fmt::format("{}", number));
  }
  if (kind == ValueKind::kArray) return "{" + numbers + "}";
  return numbers.empty() ? "nothing" : numbers;
}

bool same(const Value& left, const Value& right) {
  const auto close = [](double a, double b) {
    return std::abs(a - b) <= 1e-6 * std::max(1.0, std::abs(b));
  };
  return left.text == right.text && std::equal(left.numbers.begin(), left.numbers.end(),
                                               right.numbers.begin(), right.numbers.end(), close);
}

// The judge shows "it <wanted>" beside "it <what it did>".
struct Worded {
  using is_gtest_matcher = void;
  bool MatchAndExplain(const Call& call, std::ostream* out) const {
    const auto [right, deed] = judge(call);
    if (out != nullptr) *out << "which " << deed;
    return right;
  }
  void DescribeTo(std::ostream* out) const { *out << wanted; }
  void DescribeNegationTo(std::ostream* out) const { *out << "never " << wanted; }

  std::string wanted;
  std::function<std::pair<bool, std::string>(const Call&)> judge;
};

class Collector : public testing::EmptyTestEventListener {
 public:
  void OnTestPartResult(const testing::TestPartResult& result) override {
    if (result.failed()) failures.emplace_back(result.message());
  }
  std::vector<std::string> failures;
};

// Nothing in the environment, such as GTEST_REPEAT or sharding, may change a verdict.
Collector* start_googletest() {
  for (const char* name : {"GTEST_TOTAL_SHARDS", "GTEST_SHARD_INDEX", "GTEST_SHARD_STATUS_FILE",
                           "TEST_PREMATURE_EXIT_FILE"}) {
    unsetenv(name);
  }
  testing::GTEST_FLAG(output) = "";
  testing::GTEST_FLAG(repeat) = 1;
  testing::GTEST_FLAG(break_on_failure) = false;
  testing::GTEST_FLAG(throw_on_failure) = false;
  testing::GTEST_FLAG(catch_exceptions) = true;
  testing::InitGoogleTest();
  testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  auto* collector = new Collector;
  listeners.Append(collector);
  return collector;
}

std::vector<CaseName> list_cases() {
  const testing::UnitTest& tests = *testing::UnitTest::GetInstance();
  std::vector<CaseName> names;
  for (int at = 0; at < tests.total_test_suite_count(); ++at) {
    const testing::TestSuite& suite = *tests.GetTestSuite(at);
    for (int test = 0; test < suite.total_test_count(); ++test) {
      names.push_back({suite.name(), suite.GetTestInfo(test)->name()});
    }
  }
  return names;
}

std::vector<std::string> run_case(const CaseName& name, const coursekit::Caller& given) {
  static Collector* const collector = start_googletest();
  collector->failures.clear();
  caller = &given;
  testing::GTEST_FLAG(filter) = name.suite + "." + name.name;
  const bool passed = RUN_ALL_TESTS() == 0;
  if (judges_fault) std::rethrow_exception(std::exchange(judges_fault, nullptr));
  if (!passed && collector->failures.empty()) collector->failures.emplace_back("The test failed.");
  return collector->failures;
}

}  // namespace

extern "C" const coursekit::CaseModule coursekit_cases{list_cases, run_case};

Array Call::array(size_t position) const {
  const std::vector<double>& numbers = arguments.at(position).numbers;
  return {numbers.begin(), numbers.end()};
}

void PrintTo(const Call& /*call*/, std::ostream* out) {
  *out << "the call";
}

Student Student::typing(const std::vector<Given>& values) const {
  Student next = *this;
  for (const Given& given : values) {
    next.order_.typed.push_back(given.kind == ValueKind::kText ? given.value.text
                                                               : shown(given.kind, given.value));
  }
  return next;
}

Student Student::twice() const {
  Student next = *this;
  next.order_.times = 2;
  return next;
}

Call Student::make_call(const std::string& function, const std::vector<Given>& arguments) const {
  coursekit::CallOrder order = order_;
  order.function = function;
  order.arguments.assign(arguments.begin(), arguments.end());
  try {
    return {(*caller)(order)};
  } catch (...) {
    judges_fault = std::current_exception();
    throw;
  }
}

testing::Matcher<const Call&> Returns(const Given& value) {
  return Worded{"returns " + shown(value.kind, value.value), [value](const Call& call) {
                  return std::pair{same(call.result, value.value),
                                   "returned " + shown(value.kind, call.result)};
                }};
}

testing::Matcher<const Call&> ReturnsTruth(bool value) {
  return Worded{fmt::format("returns {}", value),
                [value](const Call& call) -> std::pair<bool, std::string> {
                  if (call.result.numbers.empty()) return {false, "returned nothing"};
                  const bool result = call.result.numbers.front() != 0;
                  return {result == value, fmt::format("returned {}", result)};
                }};
}

testing::Matcher<const Call&> Leaves(const std::string& parameter, const Given& value) {
  const auto deed = [=](const Value& left) {
    return fmt::format("{} as {}", parameter, shown(value.kind, left));
  };
  return Worded{
      "leaves " + deed(value.value), [=](const Call& call) -> std::pair<bool, std::string> {
        const std::vector<std::string>& names = call.parameter_names;
        const size_t at = std::find(names.begin(), names.end(), parameter) - names.begin();
        if (at == names.size()) return {false, "has no such parameter in the manifest"};
        return {same(call.arguments[at], value.value), "left " + deed(call.arguments[at])};
      }};
}
