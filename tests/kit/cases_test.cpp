// What an assignment's cases tell the judge. Nothing is compiled here.
#include <dlfcn.h>

#include "kit/testing.h"
#include "observe/case_module.h"

namespace coursekit {
namespace {

class CaseApi : public testing::Test {
 protected:
  // "call: expected, not actual" for each assertion that fails, with a ? for what is not known.
  Strings failures_of(const std::string& name) {
    void* library = dlopen(in_build("tests/kit/api-cases.so").c_str(), RTLD_LAZY | RTLD_LOCAL);
    const auto* module =
        static_cast<CaseModule*>(library == nullptr ? nullptr : dlsym(library, kCaseModuleSymbol));
    if (module == nullptr) throw std::runtime_error(dlerror());
    orders.clear();
    const auto echo = [&](const CallOrder& order) {
      orders.push_back(order);
      return CallOutcome{
          orders.size() - 1, order.arguments[0], {order.arguments[0]}, {"given"}, {Type{}}};
    };
    Strings failures;
    for (const FailedAssertion& failed : module->run({"Echo", name}, echo)) {
      const auto& values = failed.mismatch;
      failures.push_back(fmt::format(
          "{}: {}", failed.call ? std::to_string(*failed.call) : "?",
          values ? fmt::format("{:.0f}, not {:.0f}", values->expected.number, values->actual.number)
                 : "?"));
    }
    return failures;
  }

  std::vector<CallOrder> orders;
};

TEST_F(CaseApi, WholeNumbersAreExactAndOthersMayBeRounded) {
  EXPECT_THAT(failures_of("OffByOneInMillions"), ElementsAre("0: 3628800, not 3628801"));
  EXPECT_THAT(failures_of("OffByOneBeyondADouble"),
              ElementsAre("0: 2432902008176640000, not 2432902008176640001"));
  EXPECT_THAT(failures_of("Rounded"), IsEmpty());
}

TEST_F(CaseApi, ACharacterIsTypedAsItself) {
  EXPECT_THAT(failures_of("Typing"), IsEmpty());
  EXPECT_THAT(orders.at(0).typed, ElementsAre("y", "121", "2.5", "no", "5000000000"));
}

TEST_F(CaseApi, AFailureIsTiedToItsOwnCallOrToNone) {
  EXPECT_THAT(failures_of("MiddleCallFails"), ElementsAre("1: 5, not 2"));
  EXPECT_THAT(failures_of("EitherWouldDo"), ElementsAre("1: ?", "2: ?"));
  EXPECT_THAT(failures_of("OwnAssertion"), ElementsAre("?: ?"));
}

}  // namespace
}  // namespace coursekit
