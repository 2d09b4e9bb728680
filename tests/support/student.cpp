#include "support/student.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <exception>
#include <set>
#include <utility>

#include "model/conversion.h"

namespace {

using coursekit::CaseName;
using coursekit::FailedAssertion;
using coursekit::Mismatch;
using coursekit::Number;
using coursekit::Type;
using coursekit::Value;

const coursekit::Caller* caller = nullptr;
std::exception_ptr judges_fault;  // GoogleTest would count it against the student
size_t calls_made = 0;

// GoogleTest reports a failure only as text. But it describes a matcher and prints its call only
// when the assertion has failed, just before it reports that. So what they note here is about it.
struct Failing {
  int matchers = 0;
  bool negated = false;
  std::optional<std::pair<size_t, Mismatch>> mismatch;  // after the number of its call
  std::set<size_t> calls;
} failing;

// A test may speak of just what a pointer points at, and of just the start of an array that the
// manifest gives spare room.
Value part_that_counts(Value seen, const Value& wanted, const Type& type) {
  if (seen.kind != Value::kList || seen.parts.empty()) return seen;
  if (is_pointed_at(wanted, type)) return seen.parts.front();
  if (type.shape == coursekit::Shape::kArray && wanted.kind == Value::kList &&
      wanted.parts.size() < type.length && seen.parts.size() == type.length)
    seen.parts.resize(wanted.parts.size());
  for (size_t at = 0;
       wanted.kind == Value::kList && at < std::min(seen.parts.size(), wanted.parts.size()); ++at) {
    const size_t part = type.is_struct() ? at : 0;
    if (part < type.parts.size())
      seen.parts[at] = part_that_counts(seen.parts[at], wanted.parts[at], type.parts[part]);
  }
  return seen;
}

struct CallMatcher {
  using is_gtest_matcher = void;

  bool MatchAndExplain(const Call& call, std::ostream* out) const {
    Mismatch mismatch{
        .parameter = {}, .expected = wanted.value, .actual = call.outcome.result, .truth = truth};
    const Type* type = &call.outcome.returns;
    if (parameter) {
      const auto named = std::ranges::find(call.parameter_names, *parameter);
      if (named == call.parameter_names.end()) {
        if (out != nullptr) *out << "which has no such parameter in the manifest";
        return false;
      }
      mismatch.parameter = named - call.parameter_names.begin();
      mismatch.actual = call.outcome.arguments[*mismatch.parameter];
      type = &call.outcome.parameter_types.at(*mismatch.parameter);
    }
    mismatch.actual = part_that_counts(mismatch.actual, wanted.value, *type);
    if (truth && mismatch.actual.kind == Value::kNumber)
      mismatch.actual.number = mismatch.actual.number != 0 ? 1 : 0;
    if (out != nullptr)
      *out << (parameter ? "which left " + *parameter + " as " : "which returned ")
           << shown(mismatch.actual);
    const bool right = coursekit::same_value(
        mismatch.actual, wanted.value, is_pointed_at(wanted.value, *type) ? type->element() : *type,
        call.outcome.tolerance);
    if (!right && failing.matchers > 0) failing.mismatch = {call.outcome.number, mismatch};
    return right;
  }
  void DescribeTo(std::ostream* out) const {
    ++failing.matchers;
    *out << (parameter ? "leaves " + *parameter + " as " : "returns ") << shown(wanted.value);
  }
  void DescribeNegationTo(std::ostream* out) const {
    failing.negated = true;
    DescribeTo(&(*out << "never "));
  }
  std::string shown(const Value& value) const {
    if (truth && value.kind == Value::kNumber) return value.number != 0 ? "true" : "false";
    return written(value);
  }

  Given wanted;
  std::optional<std::string> parameter{};  // none: the result
  bool truth = false;
};

class Collector : public testing::EmptyTestEventListener {
 public:
  void OnTestPartResult(const testing::TestPartResult& result) override {
    const Failing noted = std::exchange(failing, {});
    if (!result.failed()) return;
    FailedAssertion& failure = failures.emplace_back();
    failure.text = result.message();
    if (calls_made == 1) failure.call = 0;
    if (noted.calls.size() == 1) failure.call = *noted.calls.begin();
    // Inside AnyOf or Not, what one matcher wants is not what the test wants.
    if (noted.matchers == 1 && !noted.negated && noted.mismatch)
      std::tie(failure.call, failure.mismatch) = *noted.mismatch;
  }
  std::vector<FailedAssertion> failures;
};

Seen seen_as_doubles(const Value& value, const Type& type) {
  Seen seen{
      {},
      value.kind == Value::kText || type.is_char_array() ? c_string_in(value).value_or("") : ""};
  if (value.kind == Value::kNumber) seen.numbers = {static_cast<double>(value.number)};
  for (const Value& part : value.parts) {
    const size_t at = type.is_struct() ? seen.parts.size() : 0;
    const Seen& inner = seen.parts.emplace_back(
        seen_as_doubles(part, at < type.parts.size() ? type.parts[at] : type));
    seen.numbers.insert(seen.numbers.end(), inner.numbers.begin(), inner.numbers.end());
  }
  return seen;
}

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

std::vector<FailedAssertion> run_case(const CaseName& name, const coursekit::Caller& given) {
  static Collector* const collector = start_googletest();
  collector->failures.clear();
  caller = &given;
  calls_made = 0;
  failing = {};
  testing::GTEST_FLAG(filter) = name.suite + "." + name.name;
  const bool passed = RUN_ALL_TESTS() == 0;
  if (judges_fault) std::rethrow_exception(std::exchange(judges_fault, nullptr));
  if (!passed && collector->failures.empty())
    collector->failures.push_back({{}, {}, "The test failed."});
  return collector->failures;
}

}  // namespace

extern "C" const coursekit::CaseModule coursekit_cases{list_cases, run_case};

Array Call::array(size_t position) const {
  const std::vector<double>& numbers = arguments.at(position).numbers;
  return {numbers.begin(), numbers.end()};
}

Object Call::object() const {
  return Object(outcome.result);
}

void PrintTo(const Call& call, std::ostream* out) {
  failing.calls.insert(call.outcome.number);
  *out << "the call";
}

Student Student::typing(const std::vector<Given>& values) const {
  Student next = *this;
  for (const Given& given : values) {
    next.order_.typed.push_back(given.value.kind == Value::kText ? given.value.text
                                : given.character
                                    ? std::string(1, static_cast<char>(given.value.number))
                                    : written(given.value));
  }
  return next;
}

Student Student::twice() const {
  Student next = *this;
  next.order_.times = 2;
  return next;
}

Student Student::seeded(uint32_t seed) const {
  Student next = *this;
  next.order_.seed = seed;
  return next;
}

Call Student::make_call(const std::string& function, const std::vector<Given>& arguments) const {
  coursekit::CallOrder order = order_;
  order.function = function;
  std::ranges::transform(arguments, std::back_inserter(order.arguments), &Given::value);
  try {
    const coursekit::CallOutcome outcome = (*caller)(order);
    ++calls_made;
    Call call{
        seen_as_doubles(outcome.result, outcome.returns), {}, outcome.parameter_names, outcome};
    std::ranges::transform(outcome.arguments, outcome.parameter_types,
                           std::back_inserter(call.arguments), seen_as_doubles);
    return call;
  } catch (...) {
    judges_fault = std::current_exception();
    throw;
  }
}

testing::Matcher<const Call&> Returns(const Given& value) {
  return CallMatcher{value};
}

testing::Matcher<const Call&> ReturnsTruth(bool value) {
  return CallMatcher{.wanted = value, .truth = true};
}

testing::Matcher<const Call&> Leaves(const std::string& parameter, const Given& value) {
  return CallMatcher{value, parameter};
}
