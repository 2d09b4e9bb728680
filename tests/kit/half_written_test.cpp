// A program that is not finished is told what it lacks, and what that is worth now.
#include "base/pattern.h"
#include "kit/grading.h"
#include "kit/slipped.h"

namespace coursekit {
namespace {

using HalfWritten = Grading;

// The starter, with the solution's `main` and no function.
std::string without_function(std::string source, const std::string& name) {
  EXPECT_TRUE(
      replace_matches(source, "(?s)\\n\\w+ " + name + "\\([^;{]*\\{.*?\\n\\}\\n", "\n", false));
  return source;
}

void expect_worth_within_gain(const std::string& assignment, const std::string& now,
                              const std::string& later) {
  const Report report = check(assignment, now);
  const double gain = check(assignment, later).score() - report.score();
  const auto worth = search(to_text(report, {}), R"(worth (?:about|up to) ([\d.]+) point)");
  ASSERT_TRUE(worth.has_value());
  EXPECT_THAT(std::stod(worth.value_or(Strings{"", "0"})[1]),
              AllOf(testing::Ge(4), testing::Le(gain)));
}

TEST_F(HalfWritten, AStepIsWorthWhatItGainsNow) {
  const std::string later = without_function(discs(), "remove_discs");
  expect_worth_within_gain("discs", without_function(later, "read_peg_discs"), later);
}

TEST_F(HalfWritten, AStepIsNotWorthTheGamesThatAnotherFaultMayStillSpoil) {
  const std::string later = edit(lab(), "return ROUND - human_move;", "return 0;");
  expect_worth_within_gain("gameof23",
                           without_function(later, "read_human_move") +
                               "// Reads a move.\nint read_human_move(int left)\n{\n"
                               "    return read_number();\n}\n",
                           later);
}

TEST_F(HalfWritten, AHelperWithNoBodyYetIsNamed) {
  const std::string source =
      without_function(discs(), "count_discs") +
      "// Adds up.\nint count_discs(const int pegs[], const int size)\n{\n    return 0;\n}\n";
  const ReportedFault fault = check("discs", source).faults.at(0);
  EXPECT_EQ(fault.code, Code::kHelperUnwritten);
  EXPECT_EQ(fault.function, "count_discs");
  EXPECT_EQ(fault.hint, "");
}

TEST_F(HalfWritten, AMistakeInMainDoesNotHideAFunctionWithNoBody) {
  const std::string source =
      edit(without_function(lab(), "computer_move"), "left -= human_move", "left += human_move");
  EXPECT_THAT(pointed_at(check("gameof23", source), source),
              testing::UnorderedElementsAre(HasSubstr("left += human_move"),
                                            HasSubstr("does-not-link: int computer_move")));
}

TEST_F(HalfWritten, AStubThatIsCalledIsNotOfferedForDeleting) {
  const std::string source = without_function(lab(), "show_move") +
                             "void show_move(const string& who, int taken, int left) {}\n";
  EXPECT_EQ(check("gameof23", source).faults.at(0).code, Code::kBodyMissing);
}

TEST_F(HalfWritten, NoStepIsWorthTheGamesOfAFileThatDoesNotLink) {
  const std::string source = edit(without_function(lab(), "show_move"), "move >= 1", "move > 1");
  EXPECT_THAT(pointed_at(check("gameof23", source), source), Contains(HasSubstr("does-not-link")));
  EXPECT_THAT(screen_of_check("gameof23", source), HasSubstr("may depend on other steps too"));
}

TEST_F(HalfWritten, NoGameOfAFileThatDoesNotLinkIsSaidToGoWrongSomewhere) {
  const Report report = check("discs", without_function(discs(), "read_move"));
  EXPECT_THAT(with_status(report, Status::kBlocked, "game."), IsEmpty());
  EXPECT_EQ(check_of(report, "game.bad_pegs").status, Status::kMissing);
}

TEST_F(HalfWritten, ACallIsNotBlamedForAStepThatIsNotWrittenYet) {
  const std::string source =
      edit(without_function(discs(), "switch_player"), "            switch_player(player);\n", "");
  EXPECT_THAT(pointed_at(check("discs", source), source),
              ElementsAre(HasSubstr("function-missing")));
}

TEST_F(HalfWritten, AFunctionUnderItsMarkerIsNotCalledUnwritten) {
  const std::string source =
      edit(without_function(discs(), "show_average"), "    show_average(pegs, size);\n", "") +
      "// [show_average]\ndouble mean(const int row[], const int size) { return row[0] / size; }\n";
  EXPECT_THAT(screen_of_check("discs", source),
              AllOf(HasSubstr("If your `mean` is meant to be it"),
                    HasSubstr("It should return nothing"), Not(HasSubstr("not written"))));
}

TEST_F(HalfWritten, ATestPrintIsNotTakenForThePrompt) {
  const std::string source = edit(lab(), "while (left > 0)",
                                  "cout << is_valid_move(2, 5) << endl;\n"
                                  "cout << is_valid_move(4, 5) << endl;\nwhile (false)");
  const ReportedFault fault = check("gameof23", source).faults.at(0);
  EXPECT_THAT(fault.expected, testing::StartsWith("Human's turn"));
  EXPECT_EQ(fault.actual, "1\n");
}

TEST_F(HalfWritten, TestCallsAtTheTopOfMainAreNamedByTheFirst) {
  const std::string source = edit(discs(), "    const int size = read_peg_count(",
                                  "    draw_row(3, 5, 10);\n    announce_winner(1);\n"
                                  "    const int size = read_peg_count(");
  EXPECT_THAT(pointed_at(check("discs", source), source),
              Contains("trial-call: draw_row(3, 5, 10);"));
}

TEST_F(HalfWritten, ACallWithValuesFromTheInputIsNoTest) {
  for (const std::string array : {"int* pegs = new int[size];", "int pegs[20] = {0};"}) {
    std::string source = discs();
    const size_t begin = source.find("    const int MAX_PEGS");
    source.replace(begin, source.find("    return 0;", begin) - begin,
                   "int size = read_peg_count(20);\n" + array +
                       "\nread_all_discs(pegs, size, 10);\ndraw_pegs(pegs, size);\n"
                       "draw_pegs(pegs, size);\ndraw_pegs(pegs, 1);\n");
    EXPECT_THAT(screen_of_check("discs", source),
                AllOf(HasSubstr("never calls"), Not(HasSubstr("fixed values"))));
  }
}

TEST_F(HalfWritten, ATestCallIsNamedBesideTheStepThatMainLacks) {
  std::string source = discs();
  const size_t begin = source.find("    const int MAX_PEGS");
  source.replace(begin, source.find("    return 0;", begin) - begin,
                 "    int test[3] = {1, 2, 3};  // made up\n    draw_pegs(test, 3);\n");
  EXPECT_THAT(check("discs", source).faults.at(0).message,
              AllOf(HasSubstr("never calls `read_peg_count`"),
                    HasSubstr("calls `draw_pegs` with fixed values")));
}

TEST_F(HalfWritten, AFixedValueInARealStepIsNoTestCall) {
  const std::string source = edit(discs(), "announce_winner(player);", "announce_winner(1);");
  expect_one_fault({{"discs", source, "wrong-argument: announce_winner(1);"}});
}

TEST_F(HalfWritten, NoLimitIsPutOnAGainWhileAnotherFunctionFails) {
  const std::string source = edit(lab(), "move >= 1", "move >= 0");
  EXPECT_THAT(screen_of_check("gameof23", source), HasSubstr("worth up to"));
  EXPECT_THAT(screen_of_check("gameof23", edit(source, "Toothpicks left: \" << left",
                                               "Toothpicks left: \" << left + 1")),
              HasSubstr(", and perhaps more)"));
}

TEST_F(HalfWritten, AHabitIsNamedAtItsFirstFunction) {
  const std::string source =
      replace_all(without_function(discs(), "remove_discs"), "const int max_", "int max_");
  EXPECT_THAT(screen_of_check("discs", source),
              testing::ContainsRegex("habit +Line [0-9]+: `read_peg_count` never changes"));
}

TEST_F(HalfWritten, ADebuggingLineIsNoMessage) {
  EXPECT_THAT(
      screen_of_check("discs",
                      discs_with("show_largest", "    }\n\n    for",
                                 "    }\n    cout << \"top is \" << largest << endl;\n    for")),
      AllOf(HasSubstr("prints `top is 8`, which does not belong here"),
            HasSubstr("for debugging")));
}

TEST_F(HalfWritten, AWrongLineIsNoDebuggingLine) {
  const std::string source =
      discs_with("announce_winner", "cout", "cout << \"bye\" << endl;\n    if (false) cout");
  EXPECT_THAT(
      unwrapped(to_text(check("discs", source), {.everything = true})),
      AllOf(HasSubstr("bye"), Not(HasSubstr("does not belong")), Not(HasSubstr("for debugging"))));
}

TEST_F(HalfWritten, ADebuggingLineHidesNothingAndCostsNoEmptyLine) {
  const std::string before_empty_line =
      discs_with("main", "remove_discs", "cout << \"at \" << peg << endl;\n        remove_discs");
  EXPECT_THAT(pointed_at(check("discs", before_empty_line), before_empty_line),
              testing::Each(testing::StartsWith("extra-line")));
  const std::string before_wrong_number =
      edit(edit(in_main(), "<< computer <<", "<< computer + 1 <<"), "cout << \"Computer",
           "cout << \"here\\n\" << \"Computer");
  EXPECT_THAT(check("gameof23", before_wrong_number).faults.at(0).actual,
              testing::StartsWith("Computer's move"));
}

TEST_F(HalfWritten, ADebuggingLineWithTheRightNumbersIsStillOneTooMany) {
  expect_one_fault({{"gameof23",
                     edit(lab(), "        show_move(\"Human\"",
                          "        cout << \"pile \" << left << \" took \" << human_move << "
                          "endl;\n        show_move(\"Human\""),
                     "extra-line: cout << \"pile"}});
  const std::string source = edit(lab(), "    while (left > 0)",
                                  "    cout << is_valid_move(2, 23) << endl;\n    cout << "
                                  "computer_move(20, 3) << endl;\n    while (left > 0)");
  EXPECT_THAT(pointed_at(check("gameof23", source), source).at(0),
              testing::StartsWith("trial-call: cout << is_valid_move"));
}

TEST_F(HalfWritten, AStubIsNotChargedForAGameAboutRefusing) {
  const std::string source = edit(without_function(lab(), "computer_move"),
                                  "while (!is_valid_move(move, left))", "while (move > 99)") +
                             "int computer_move(int left, int human_move) { return 1; }\n";
  for (const ReportedFault& fault : check("gameof23", source).faults)
    EXPECT_EQ(fault.costs_check({Aspect::kGame, "less_than_one"}),
              fault.function == "read_human_move")
        << fault.message;
}

TEST_F(HalfWritten, AStraySemicolonIsOneFault) {
  expect_one_fault(
      {{"discs",
        edit(discs(), "if (pegs[i] > largest) {\n            largest = pegs[i];\n        }",
             "if (pegs[i] > largest);\n            largest = pegs[i];"),
        "empty-body: if (pegs[i] > largest);"}});
}

TEST_F(HalfWritten, OnlyTheHelperWhoseLineIsMissingIsNamed) {
  std::string source = discs();
  const size_t begin = source.find("    while (", source.rfind("void read_move("));
  source.erase(begin, source.find("\n}\n", begin) + 1 - begin);
  EXPECT_THAT(check("discs", source).faults.at(0).message,
              AllOf(HasSubstr("`ask_discs`"), Not(HasSubstr("check_peg_has_discs"))));
}

TEST_F(HalfWritten, ADebuggingLineInALoopIsOneFault) {
  expect_one_fault({{"discs",
                     discs_with("show_average", "in_use++;",
                                "in_use++;\n            cout << \"now \" << in_use << endl;"),
                     "extra-line: cout << \"now", "does not belong here"}});
}

TEST_F(HalfWritten, AnEmptyLoopIsNamedAtItsLine) {
  const auto emptied = [](std::string source, const std::string& from, const std::string& to) {
    const size_t begin = source.find(from);
    return source.replace(begin, source.find(to, begin) - begin, "");
  };
  const std::string function = emptied(
      emptied(discs(), "        if (pegs[i] > largest)", "    }\n\n    for"),
      "    for (int i = 0; i < size; i++) {\n        if (pegs[i] == largest)", "}\n\n// Shows");
  expect_one_fault({{"discs", function, "loop-does-nothing: for (", "nothing inside it yet"}});
  const std::string game = emptied(discs(), "        int peg = 0; ", "    }\n\n    delete[]");
  EXPECT_THAT(pointed_at(check("discs", game), game).at(0), HasSubstr("while (!all_empty"));
}

}  // namespace
}  // namespace coursekit
