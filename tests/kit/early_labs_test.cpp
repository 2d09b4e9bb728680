// The labs of a term's first weeks, which have only `main`: `trip` and `scores`.
#include "kit/example_lab.h"

namespace coursekit {
namespace {

TEST(EarlyLabs, EachAnswerHasItsShare) {
  const auto points = [](const std::string& source) {
    return check_of(check_example("trip", source), "game.answers").score;
  };
  const std::string one_wrong = edit(example("trip"), " * 60", "");
  EXPECT_EQ(points(one_wrong), 6);
  EXPECT_EQ(points(edit(one_wrong, "/ 3.6", "* 3.6")), 4);
  EXPECT_EQ(points(edit(one_wrong, "It needs ", "Fuel for the trip: ")), 6);
  const std::string line =
      "    cout << \"The trip takes \" << distance / speed << \" minutes.\" << endl;\n";
  EXPECT_EQ(points(edit(example("trip"), "    cout << \"It is", line + "    cout << \"It is")), 6)
      << "two tries are no answer";
}

TEST(EarlyLabs, AReadThatFailsIsNamed) {
  const auto fault_of = [](const std::string& source) {
    const ReportedFault fault = check_example("trip", source).faults.at(0);
    return trim(lines_of(source).at(fault.line - 1)) + " " + fault.message;
  };
  const auto reading = [](const std::string& reads) {
    return edit(example("trip"), "cin >> distance;", reads);
  };
  EXPECT_THAT(fault_of(reading("scanf(\"km %lf\", &distance);")),
              AllOf(testing::StartsWith("scanf"), HasSubstr("leaves `120` unread")));
  EXPECT_THAT(fault_of(reading("ungetc(' ', stdin);\nscanf(\",%lf\", &distance);")),
              HasSubstr("leaves a space unread"));
  const std::string in_whole_numbers =
      edit(reading("int whole = 0;\ncin >> whole;\ndistance = whole;"), "cin >> speed;",
           "cin >> whole;\nspeed = whole;");
  EXPECT_THAT(
      fault_of(edit(in_whole_numbers, "speed = whole;", "speed = whole;\nif (!cin) return 1;")),
      Not(HasSubstr("unread")));
  EXPECT_THAT(fault_of(in_whole_numbers),
              AllOf(testing::StartsWith("int whole = 0; One small change to the type"),
                    HasSubstr("leaves `.5` unread")));
  for (const std::string harmless : {"if (scanf(\"km %lf\", &distance) != 1) cin >> distance;",
                                     "scanf(\"%lf%*[%]\", &distance);"})
    EXPECT_THAT(fault_of(reading(harmless + "\ndistance *= 2;")), Not(HasSubstr("fails")));
}

TEST(EarlyLabs, ANumberThatDoesNotFitIsNamedAtItsRead) {
  // The lab types only small numbers, so the program puts a large one before them.
  const auto message_for = [](const std::string& read) {
    const std::string reads =
        R"(for (char digit : string("\n0000000004 ")) ungetc(digit, stdin);)" + read;
    const std::string source = edit(example("trip"), "cin >> distance;", reads + "distance = n;");
    return check_example("trip", source).faults.at(0).message;
  };
  for (const std::string read : {"int n = 0; cin >> n;", R"(int n = 0; scanf("%d", &n);)"})
    EXPECT_THAT(message_for(read), HasSubstr("is given `4000000000`, which does not fit")) << read;
  for (const std::string read : {"long n = 0; cin >> n;", R"(long n = 0; scanf("%ld", &n);)"})
    EXPECT_THAT(message_for(read), Not(HasSubstr("does not fit"))) << read;
}

TEST(EarlyLabs, ACrashWithNoInputSaysSo) {
  const std::string source = edit(example("scores"), "cout << \"There are no scores.\"",
                                  "char word[9];\ncin >> word;\ncout << word");
  EXPECT_THAT(check_example("scores", source).faults.at(0).message,
              HasSubstr("This run has no input at all"));
}

TEST(EarlyLabs, ALoopThatReadsOnAfterTheInputSaysSo) {
  const std::string source =
      edit(edit(example("scores"), "while (cin >> score) {", "while (score >= 0) {"),
           "scores.push_back(score);", "cin >> score;");
  EXPECT_THAT(check_example("scores", source).faults.at(0).message,
              HasSubstr("The input had ended by then"));
}

TEST(EarlyLabs, AnEditThatLeavesTheCrashIsNotSaidToGetPastIt) {
  const std::string source =
      edit(example("trip"), "    cout << fixed",
           "    cout << \"Sum \" << distance * 3 << endl;\n    abort();\n    cout << fixed");
  const ReportedFault fault = check_example("trip", source).faults.at(0);
  EXPECT_EQ(fault.code, Code::kAborts) << fault.message;
}

TEST(EarlyLabs, ALineThatACrashCutsShortLacksNothing) {
  const std::string source = edit(example("scores"), "no scores.\" << endl",
                                  "no scores.\" << flush;\ncout << scores[0] << endl");
  EXPECT_THAT(pointed_at(check_example("scores", source), source),
              ElementsAre(HasSubstr("scores[0]")));
}

TEST(EarlyLabs, AnEmptyLineIsPutDownToTheLineThatPrintedIt) {
  const std::string source = edit(example("scores"), "int main()\n{", R"(int main()
{
    cout << "Type the scores, and then Ctrl-D." << endl;
    cout << endl;
    if (cin.peek() == EOF) return 0;)");
  const Report report = check_example("scores", source);
  const auto fault = ranges::find(report.faults, "\n", &ReportedFault::actual);
  ASSERT_NE(fault, report.faults.end());
  EXPECT_EQ(trim(lines_of(source).at(fault->shows_at - 1)), "cout << endl;");
}

TEST(EarlyLabs, ARuleCanLimitTheVariables) {
  const auto message = [](const std::string& from, const std::string& to) {
    return check_of(check_example("trip", edit(example("trip"), from, to)), "rule.variables")
        .message;
  };
  EXPECT_EQ(message("cout << fixed", "const int HOUR = 60;\n    cout << fixed"), "");
  EXPECT_THAT(message("cout << fixed", "int parts[3] = {};\n    cout << fixed"),
              HasSubstr("`parts` is one too many"));
  EXPECT_THAT(message("double speed", "float speed"),
              HasSubstr("one more variable of the type `double`"));
}

TEST(EarlyLabs, ARelativeToleranceGrowsWithTheAnswer) {
  EXPECT_EQ(check_example("trip", edit(example("trip"), "1.609344", "1.609")).score(), 10);
  EXPECT_LT(check_example("trip", edit(example("trip"), "1.609344", "1.6")).score(), 10);
}

}  // namespace
}  // namespace coursekit
