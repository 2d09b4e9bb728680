// NAME_test, used as a TA uses any GoogleTest executable.
#include "base/pattern.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

class Executables : public InFolder {
 protected:
  Finished test(const std::string& assignment, const std::string& source, Strings more = {},
                const Strings& variables = {}) const {
    write_file(at("mine.cpp"), source);
    more.insert(more.begin(), {files_of(assignment).test_program, "--submission=mine.cpp"});
    return run_in(at(""), more, variables);
  }

  static Strings listed_as(const std::string& result, const Finished& finished) {
    Strings names;
    for (const std::string& line : lines_of(finished.out)) {
      if (const auto found = search(line, R"(^\[ +)" + result + R"( +\] (\w+\.\w+) \()"))
        names.push_back((*found)[1]);
    }
    return names;
  }
};

TEST_F(Executables, ListSignaturesCasesAndGamesWithoutACompiler) {
  const Finished listed =
      run_in("", {files_of("discs").test_program, "--gtest_list_tests"}, {"CXX=false"});
  EXPECT_EQ(listed.status, 0);
  EXPECT_THAT(
      listed.out,
      AllOf(HasSubstr(
                "SwitchPlayer.\n  Signature\n  GoesFromOneToTwo\n  GoesFromTwoToOne\n  Output\n"),
            HasSubstr("Game.\n  SettingUp\n"), HasSubstr("  ExactText\n")));
}

TEST_F(Executables, FailJustTheCasesThatGoWrongAndExplainEach) {
  const std::string source = edit(solution("gameof23"), " && move <= left", "");
  const Finished finished =
      test("gameof23", source,
           {"--gtest_filter=IsValidMove.*:ReadHumanMove.RefusesMoreThanIsLeft:Game.Opening",
            "--gtest_output=xml:out.xml"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(listed_as("FAILED", finished), ElementsAre("IsValidMove.AcceptsWhatIsLeftAndNoMore"));
  EXPECT_THAT(listed_as("OK", finished), AllOf(testing::SizeIs(7), Contains("Game.Opening")));
  EXPECT_THAT(finished.out, AllOf(HasSubstr("mine.cpp:49: Failure"),
                                  HasSubstr("is_valid_move(2, 1)"), HasSubstr("it returns false")));
  EXPECT_THAT(read_file(at("out.xml")),
              AllOf(HasSubstr(R"(tests="9" failures="1")"), HasSubstr("is_valid_move(2, 1)")));
}

TEST_F(Executables, OutliveACrashAndAnEndlessLoopInTheSandbox) {
  std::string source = edit_in(solution("discs"), "remove_discs", "pegs[peg]", "pegs[peg + 1]");
  source = edit_in(source, "switch_player", "if (", "while (player) {}\n    if (");
  const Finished finished =
      test("discs", source, {"--isolate=bubblewrap", "--gtest_filter=Remove*:Switch*:Announce*"});
  EXPECT_THAT(finished.out, AllOf(HasSubstr("element 3 of an array of 3"), HasSubstr("endless"),
                                  HasSubstr("was not run")));
  EXPECT_THAT(listed_as("OK", finished),
              AllOf(Contains("AnnounceWinner.CongratulatesTheOtherPlayer"),
                    Contains("SwitchPlayer.Signature")));
}

TEST_F(Executables, AgreeWithCheckOnWhatIsWrongMissingOrNotNeeded) {
  const Finished in_main = test("gameof23", read_file(fixture("programs/all_in_main.cpp")));
  EXPECT_EQ(in_main.status, 0);
  EXPECT_THAT(listed_as("SKIPPED", in_main), Contains("ShowMove.Signature"));
  const Finished first_try =
      test("discs", read_file(fixture("programs/first_try.cpp")), {"--gtest_filter=*.Signature"});
  EXPECT_THAT(
      listed_as("FAILED", first_try),
      ElementsAre("ReadPegDiscs.Signature", "DrawPegs.Signature", "ShowSmallest.Signature",
                  "ShowLargest.Signature", "ShowAverage.Signature", "ShowStatistics.Signature"));
  const Finished broken = test("discs", "int main() { return 0 }");
  EXPECT_THAT(listed_as("OK", broken), IsEmpty());
  EXPECT_THAT(broken.out, HasSubstr("`;`"));
}

TEST_F(Executables, NeverTakeABadCallOrTheGradersFaultForAPass) {
  expect_refusal(run_in("", {files_of("discs").test_program, "--submission=nowhere.cpp"}),
                 "no such file");
  expect_refusal(run_in("", {files_of("discs").test_program, "mine.cpp"}), "--submission=FILE");
  EXPECT_EQ(test("discs", solution("discs"), {"--gtest_filter=draw_row.*"}).status, 2);
  const Finished faulty = test("discs", solution("discs"), {}, {"CXX=false"});
  EXPECT_EQ(faulty.status, 2);
  EXPECT_THAT(listed_as("OK", faulty), IsEmpty());
}

}  // namespace
}  // namespace coursekit
