#include "support/student.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <exception>
#include <set>
#include <utility>

namespace {

using coursekit::CaseName;
using coursekit::FailedAssertion;
using coursekit::Mismatch;
using coursekit::Number;
using coursekit::Value;
using coursekit::ValueKind;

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

bool same(const Value& seen, const Given& wanted) {
  const auto close = [&](Number a, Number b) {
    const Number error = std::abs(a - b);
    return error <= 1e-6L * std::max(1.0L, std::abs(b)) && (!wanted.whole || error < 0.5L);
  };
  return seen.text == wanted.value.text &&
         std::ranges::equal(seen.numbers, wanted.value.numbers, close);
}

struct CallMatcher {
  using is_gtest_matcher = void;

  bool MatchAndExplain(const Call& call, std::ostream* out) const {
    Mismatch mismatch{
        .parameter = {}, .expected = wanted.value, .actual = call.outcome.result, .truth = truth};
    if (parameter) {
      const auto named = std::ranges::find(call.parameter_names, *parameter);
      if (named == call.parameter_names.end()) {
        if (out != nullptr) *out << "which has no such parameter in the manifest";
        return false;
      }
      mismatch.parameter = named - call.parameter_names.begin();
      mismatch.actual = call.outcome.arguments[*mismatch.parameter];
    }
    if (truth && !mismatch.actual.numbers.empty())
      mismatch.actual.numbers = {mismatch.actual.numbers[0] != 0 ? 1.0L : 0.0L};
    if (out != nullptr)
      *out << (parameter ? "which left " + *parameter + " as " : "which returned ")
           << shown(mismatch.actual);
    const bool right = same(mismatch.actual, wanted);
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
    if (wanted.kind == ValueKind::kNumber && value.numbers.empty()) return "nothing";
    if (truth) return value.numbers.front() != 0 ? "true" : "false";
    return coursekit::written({wanted.kind, value, wanted.whole});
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

Seen seen_as_doubles(const Value& value) {
  return {{value.numbers.begin(), value.numbers.end()}, value.text};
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

void PrintTo(const Call& call, std::ostream* out) {
  failing.calls.insert(call.outcome.number);
  *out << "the call";
}

Student Student::typing(const std::vector<Given>& values) const {
  Student next = *this;
  for (const Given& given : values) {
    next.order_.typed.push_back(given.kind == ValueKind::kText ? given.value.text
                                : given.character
                                    ? std::string(1, static_cast<char>(given.value.numbers[0]))
                                    : written(given));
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
    const coursekit::CallOutcome outcome = (*caller)(order);
    ++calls_made;
    Call call{seen_as_doubles(outcome.result), {}, outcome.parameter_names, outcome};
    std::ranges::transform(outcome.arguments, std::back_inserter(call.arguments), seen_as_doubles);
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
