// Which function is which, and why. The tests' results are made up, so nothing is compiled.
#include "kit/sketch.h"
#include "kit/testing.h"
#include "match/match.h"
#include "render/explain.h"

namespace coursekit {
namespace {

class Matching : public testing::Test {
 protected:
  Matching() {
    record_call(assignment_, "show_low", "The lowest mark is 3\n");
    record_call(assignment_, "show_high", "The highest mark is 9\n");
  }

  // "role=function" for each role that is found, with a ? after a guess. `passing` is in that form
  // too.
  Strings match(const Strings& lines, const Strings& passing = {}) {
    const Outline outline = sketch_outline(lines);
    const PerRole<Role>& roles = assignment_.manifest.roles;
    const auto name_of_pair = [&](RoleId role, FunctionId function) {
      return roles[role].id + "=" + outline.functions[function].name;
    };
    verdict_ = {};
    verdict_.matches = match_roles(assignment_, outline, [&](RoleId role, const Binding& binding) {
      const std::string pair = name_of_pair(role, binding.function);
      tested.push_back(pair);
      return has(passing, ranges::is_sorted(binding.order) ? pair : pair + " reordered")
                 ? TestResult::kPassesExactly
                 : TestResult::kFails;
    });
    for (const FunctionId id : outline.functions.ids())
      verdict_.functions.push_back({outline.functions[id].name, outline.position_of(id).line});
    Strings found;
    for (const RoleId role : roles.ids()) {
      const Match& one = verdict_.matches[role];
      if (one.function())
        found.push_back(name_of_pair(role, one.function()) + (one.guessed ? "?" : ""));
    }
    return found;
  }

  std::string reasons() const { return explain_matches(assignment_.manifest, verdict_); }

  Strings tested;

 private:
  Assignment assignment_ = sketch_assignment(R"(
stages: [One]
functions:
  - {id: show_low, stage: 1, returns: void, parameters: ["const int[] marks", int size]}
  - {id: show_high, stage: 1, returns: void, parameters: ["const int[] marks", int size]}
  - {id: add_to, stage: 1, returns: void, parameters: ["int[] marks", int index, int bonus]}
main_calls: [show_low, show_high, add_to]
)");
  Verdict verdict_;
};

TEST_F(Matching, AMarkerAndPassingTestsNeedNoOtherPairTried) {
  EXPECT_THAT(match({"// [show_low]", "void f(const int[] a, int n) { x }", "// [show_high]",
                     "void g(const int[] a, int n) { x }"},
                    {"show_low=f", "show_high=g"}),
              ElementsAre("show_low=f", "show_high=g"));
  EXPECT_THAT(tested, Not(Contains("show_low=g")));
  EXPECT_THAT(reasons(),
              HasSubstr("show_low is `f`: it stands under the marker, and passes the tests."));
}

TEST_F(Matching, FaultyTwinsAreToldApartByTheirWords) {
  EXPECT_THAT(match({R"(void f(const int[] a, int n) { "The highest mark is " })",
                     R"(void g(const int[] a, int n) { "The lowest mark is " })"}),
              ElementsAre("show_low=g", "show_high=f"));
  EXPECT_THAT(reasons(), AllOf(HasSubstr("`g`, line 2: weight 6.00: signature 1.00; words 1.00"),
                               HasSubstr("taken for show_high")));
}

TEST_F(Matching, ASignatureAloneMakesAGuess) {
  EXPECT_THAT(match({"void f(int[] a, int i, int b) { x }", "int main() { f }"}),
              ElementsAre("add_to=f?"));
  EXPECT_THAT(reasons(), HasSubstr("this is a guess"));
  EXPECT_THAT(match({"void f(int[] a, int i, int b) { x }", "int main() { f }"}, {"add_to=f"}),
              ElementsAre("add_to=f"));
}

TEST_F(Matching, AFunctionThatReadsIsNoGuessForOneThatDoesNot) {
  EXPECT_THAT(match({"void f(int[] a, int i, int b) { cin }", "int main() { f }"}), IsEmpty());
  EXPECT_THAT(reasons(), HasSubstr("reads, as the role does not"));
}

TEST_F(Matching, ATieIsLeftOpenUntilAMarkerSettlesIt) {
  const std::string one = "void one(int[] a, int i, int b) { x }";
  const std::string two = "void two(int[] a, int i, int b) { x }";
  EXPECT_THAT(match({one, two}), IsEmpty());
  EXPECT_THAT(reasons(), HasSubstr("add_to is missing: the best pairs weigh the same."));
  EXPECT_THAT(match({one, "// [add_to]", two}), ElementsAre("add_to=two"));
}

TEST_F(Matching, ANameYieldsToBehaviourOrToAMarker) {
  const std::string low = R"(void show_high(const int[] a, int n) { "The lowest mark is " })";
  const std::string high = R"(void show_low(const int[] a, int n) { "The highest mark is " })";
  const Strings swapped{"show_low=show_high", "show_high=show_low"};
  EXPECT_EQ(match({low, high}, swapped), swapped);
  EXPECT_EQ(match({"// [show_low]", low, "// [show_high]", high}), swapped);
}

TEST_F(Matching, AMarkerHoldsWhoeverCallsTheFunction) {
  EXPECT_THAT(match({"// [show_low]", R"(void f(const int[] a, int n) { "low is " })",
                     "// [add_to]", "void add_to(int[] a, int i, int b) { f }"}),
              ElementsAre("show_low=f", "add_to=add_to"));
}

TEST_F(Matching, AHelperIsNoRole) {
  EXPECT_THAT(match({"int total(const int[] a, int n) { x }",
                     R"(void show_low(const int[] a, int n) { "The lowest mark is " total })"}),
              ElementsAre("show_low=show_low"));
  EXPECT_THAT(reasons(), HasSubstr("`total`, line 1: not believable"));
}

TEST_F(Matching, ParametersChangePlacesOnlyIfTheirNamesAgree) {
  match({"void add_to(int[] marks, int bonus, int index) { x }"}, {"add_to=add_to reordered"});
  EXPECT_THAT(reasons(), HasSubstr("in another order"));
  match({"void add_to(int[] marks, int index, int bonus) { x }"}, {"add_to=add_to reordered"});
  EXPECT_THAT(reasons(), Not(HasSubstr("in another order")));
}

}  // namespace
}  // namespace coursekit
