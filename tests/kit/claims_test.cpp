// A fault says only what a run or an experiment showed.
#include "kit/slipped.h"
#include "model/catalog.h"

namespace coursekit {
namespace {

TEST(Claims, ClaimNoMendThatStillUsesAnUnsetElement) {
  const std::string source = edit(discs(), "int total = 0;",
                                  "int spare[2];  // never set\n    int total = 1;  // so far\n    "
                                  "total += spare[1] - spare[1];");
  const ReportedFault fault = check("discs", source).faults.at(0);
  EXPECT_EQ(fault.code, Code::kUnsetElement);
  EXPECT_THAT(fault.message, Not(HasSubstr("One small change")));
}

TEST(Claims, PromiseNoExactTextThatTheEditDoesNotGive) {
  const std::string source = edit(discs_with("show_largest", "i < size", "i < size - 1"),
                                  "has the largest", "has teh largest");
  EXPECT_THAT(check("discs", source).faults.at(0).message,
              HasSubstr("pass its tests, apart from the checks of the exact text."));
}

TEST(Claims, PromiseNoGameThatAFaultyFunctionStillSpoils) {
  const auto message_about_main = [](const std::string& source) {
    const Report report = check("gameof23", edit(source, "left -= answer;", "left += answer;"));
    return ranges::find(report.faults, "main", &ReportedFault::function)->message;
  };
  EXPECT_THAT(message_about_main(lab()), HasSubstr("that the checker tries."));
  EXPECT_THAT(message_about_main(edit(lab(), "move >= 1", "move >= 0")),
              HasSubstr("once the functions that it calls are right."));
}

TEST(Claims, PromiseNoGamesThatGoWrongOnlyWhenSeenTogether) {
  const auto screen_with = [](const std::string& other_ending) {
    const std::string source =
        edit(edit(in_main(), "Human loses!", "That is the end."), "Computer loses!", other_ending);
    return screen_of_check("gameof23", edit(source, "pile -= computer", "pile += computer"));
  };
  EXPECT_THAT(screen_with("Well played."), HasSubstr("pass every whole run"));
  EXPECT_THAT(screen_with("That is the end."),
              AllOf(HasSubstr("pile += computer"), Not(HasSubstr("pass every whole run"))));
}

TEST(Claims, AWarningIsNotCalledTheCauseWithoutProof) {
  const std::string source = edit(discs(), "total += pegs[i];", "total =+ pegs[i];");
  EXPECT_THAT(check("discs", source).faults.at(0).message, Not(HasSubstr("may not be why")));
  EXPECT_THAT(
      check("discs", edit(source, "return total;", "return total * 7 + 40;")).faults.at(0).message,
      AllOf(HasSubstr("Did you mean `+=`?"), HasSubstr("may not be why")));
}

TEST(Claims, AWarningWhoseMendPassesIsNotDoubted) {
  for (const auto& [source, words] : Files{
           {edit(discs(), "total += pegs[i];", "total + pegs[i];"), "stores it nowhere"},
           {edit(discs(), "if (pegs[i] > largest) {", "if (pegs[i] > largest); {"), "The `;` here"},
           {edit(lab(), "move >= 1 && move <= MAX_MOVE", "1 <= move <= MAX_MOVE"), "a range"},
           {edit(lab(), "move >= 1 && move <= MAX_MOVE", "(move == 1 || move == 2 || 3)"), "`3`"},
           {edit(lab(), "if (left > 1) {", "if (left == 2 || 3 || 4) {"), "with `3` here"}}) {
    const std::string assignment = contains(source, "pegs") ? "discs" : "gameof23";
    EXPECT_THAT(check(assignment, source).faults.at(0).message,
                AllOf(HasSubstr(words), Not(HasSubstr("may not be why"))));
  }
}

TEST(Claims, AHeadingLacksASemicolonOnlyIfItsBodyIsElsewhere) {
  EXPECT_THAT(screen_of_check("gameof23", edit(lab(), "int read_number();", "int read_number()")),
              HasSubstr("A `;` is missing"));
  EXPECT_THAT(screen_of_check("gameof23", lab() + "\nvoid show_rules(int pile)\n"),
              HasSubstr("the body of `show_rules` in braces, or a `;`"));
}

TEST(Claims, ATypeThatVariablesShareIsNotPutDownToTheFirst) {
  const std::string source =
      discs_with("draw_row", "const double share", "const int unused = 0, share");
  EXPECT_THAT(check("discs", source).faults.at(0).message, HasSubstr("to the type `int` here"));
}

TEST(Claims, AnEmptyLineInPlaceOfTheLastOneIsShown) {
  const std::string source =
      edit(lab(), "if (left == 0) {\n        cout << who << \" loses!\" << endl;",
           "if (left == 0) {\n        cout << endl;\n        return;");
  const ReportedFault fault = check("gameof23", source).faults.at(0);
  EXPECT_EQ(fault.actual, "\n");
  EXPECT_THAT(fault.message, HasSubstr("an empty line where the expected line belongs"));
}

TEST(Claims, AVariableWithNoValueIsNotCalledTheCauseWithoutProof) {
  const std::string source = edit(discs(), "int total = 0;", "int total;");
  EXPECT_THAT(check("discs", source).faults.at(0).message, Not(HasSubstr("may not be why")));
  EXPECT_THAT(
      check("discs", edit(source, "return total;", "return total + 40;")).faults.at(0).message,
      AllOf(HasSubstr("`total` is used before"), HasSubstr("may not be why")));
}

TEST(Claims, AVariableOfMainWithNoValueIsTheCauseIfTheGameGoesRightFromZero) {
  const std::string source = edit(lab(), "left -= answer;", "int extra;\nleft -= answer + extra;");
  EXPECT_THAT(check("gameof23", source).faults.at(0).message,
              AllOf(HasSubstr("`extra` is used before"), Not(HasSubstr("may not be why"))));
}

TEST(Claims, AVariableWithNoValueStartsAsOneThatItsTypeCanHold) {
  const auto message_with = [](const std::string& type) {
    return check("discs", edit(discs(), "int total = 0;", type + " total;")).faults.at(0).message;
  };
  EXPECT_THAT(message_with("short"), HasSubstr("started as -258."));
  EXPECT_THAT(message_with("unsigned char"), HasSubstr("started as 254."));
}

TEST(Claims, AnIndexFarOutsideAnArrayIsNotTakenForAWait) {
  const std::string source = discs_with("remove_discs", "pegs[peg]", "pegs[peg + 3000]");
  EXPECT_EQ(check("discs", source).find({Aspect::kBehavior, "remove_discs"})->code,
            Code::kOutsideArray);
}

TEST(Claims, NeverCallACallMissingThatIsThere) {
  expect_one_fault({{"discs", edit(discs(), "while (!all_empty(", "while (all_empty("),
                     "wrong-loop-condition: while (all_empty("}});
  const std::string remembers =
      edit(edit(lab(), "while (!is_valid_move(move, left))",
                "static int last = 1;\n    while (move != last && !is_valid_move(move, left))"),
           "    return move;", "    return last = move;");
  EXPECT_THAT(pointed_at(check("gameof23", remembers), remembers),
              AllOf(Not(IsEmpty()), Not(Contains(HasSubstr("missing-call")))));
}

TEST(Claims, OddOutputIsExplained) {
  const auto message_with = [](const std::string& printed) {
    return check("discs", discs_with("announce_winner", "<< winner", "<< " + printed))
        .faults.at(0)
        .message;
  };
  EXPECT_THAT(message_with("winner / 0.0"), HasSubstr("`inf` stands for infinity"));
  EXPECT_THAT(message_with("winner << \" \\b\""), HasSubstr("`\\x08` stands for `'\\b'`"));
  EXPECT_THAT(message_with("winner << \" info\""), Not(HasSubstr("stands for")));
}

TEST(Claims, ALineThatOnlyPrintedTheMistakeIsNotCalledItsPlace) {
  EXPECT_THAT(screen_of_check("discs", discs_with("announce_winner", "\" wins.\"", "\" wins!\"")),
              HasSubstr("shows at  "));
  EXPECT_THAT(screen_of_check("discs", discs_with("show_largest", "i < size", "i < size - 1")),
              AllOf(HasSubstr("where     "), Not(HasSubstr("shows at"))));
}

TEST(Claims, ExpectTheVeryNextLine) {
  const std::string source = edit(in_main(), "if (pile == 0)", "if (pile >= 0)");
  const ReportedFault fault = check("gameof23", source).faults.at(0);
  EXPECT_THAT(fault.actual, HasSubstr("loses!"));
  EXPECT_THAT(fault.expected, testing::StartsWith("-----"));
}

TEST(Claims, CallAForcedStepOnlyALead) {
  const Report report = check("gameof23", edit(lab(), "while (left > 0)", "while (cin.good())"));
  EXPECT_THAT(report.faults.at(0).hint,
              testing::StartsWith("This line may be right, and the mistake on another."));
}

TEST(Claims, GiveAWrongArgumentOfTheTurnThatIsShown) {
  const std::string source = edit(lab(), "computer_move(left,", "computer_move(STARTING_PILE,");
  const ReportedFault fault = check("gameof23", source).faults.at(0);
  EXPECT_THAT(fault.before, Contains("Toothpicks left: 4"));
  EXPECT_THAT(fault.message, HasSubstr("where 4 belongs"));
}

TEST(Claims, SayWhereAMistakeOnlyShows) {
  const Report report = check("discs", discs_with("announce_winner", "\" wins.\"", "\" loses.\""));
  EXPECT_EQ(report.faults.at(0).found_by, FoundBy::kSymptom);
  EXPECT_THAT(report.faults.at(0).message, HasSubstr("could not find the cause"));
}

TEST(Claims, CallNoHeaderThePlaceWhereAMistakeShows) {
  const std::string silent = discs_with("announce_winner", "cout <<", "if (player > 9) cerr <<");
  EXPECT_THAT(check("discs", silent).faults.at(0).message,
              AllOf(HasSubstr("the start of `announce_winner`"), Not(HasSubstr("shows"))));
  const std::string ends = edit(in_main(), "while (", "if (false) if (false) while (");
  EXPECT_THAT(check("gameof23", ends).faults.at(0).message,
              HasSubstr("the last step that printed or waited for input"));
}

TEST(Claims, AFunctionThatChangesItsArrayIsNotToldToMakeItConst) {
  const std::string source =
      "#include <algorithm>\n" +
      edit_in(
          replace_all(replace_all(discs(), "show_largest(const int pegs", "show_largest(int pegs"),
                      "show_statistics(const int pegs", "show_statistics(int pegs"),
          "show_largest", "    for (", "    sort(pegs, pegs + size);\n    for (");
  EXPECT_EQ(pointed_at(check("discs", source), source).at(0),
            "changes-array: sort(pegs, pegs + size);");
}

TEST(Claims, BlameNoHelperThatAnotherFunctionNeedsAsItIs) {
  std::string source = edit(discs(), "int main()", R"(bool between(int value, int low, int high)
{
    return value >= low && value <= high;
}

int main())");
  source = edit_in(source, "read_peg_count", "count < 1 || count > max_pegs",
                   "!between(count, 0, max_pegs)");
  source =
      edit_in(source, "check_peg_range", "peg < 0 || peg >= size", "!between(peg, 0, size - 1)");
  EXPECT_THAT(pointed_at(check("discs", source), source).at(0),
              HasSubstr("between(count, 0, max_pegs)"));
}

TEST(Claims, AnUnsetValueThatIsPrintedIsNotDoubted) {
  EXPECT_THAT(
      check("discs", edit(discs(), "int player = 1;", "int player;    ")).faults.at(0).message,
      AllOf(HasSubstr("before it is given a value"), Not(HasSubstr("may not be why"))));
}

TEST(Claims, AnUnsetValueThatIsReturnedIsNotDoubted) {
  const std::string source =
      discs_with("read_peg_count", "return count;",
                 "int other;\n    if (count < 0) other = count;\n    return other;");
  EXPECT_THAT(check("discs", source).faults.at(0).message,
              AllOf(HasSubstr("-16843010"), Not(HasSubstr("may not be why"))));
}

TEST(Claims, MarkNoTextThatIsOnlyNearTheDifference) {
  const auto marked = [](const std::string& source) {
    const ReportedFault fault = check("discs", source).faults.at(0);
    return lines_of(source).at(fault.line - 1).substr(fault.column - 1);
  };
  EXPECT_THAT(marked(discs_with("announce_winner", "<< winner", "<< char('o')")),
              testing::StartsWith("cout"));
  EXPECT_THAT(marked(discs_with("announce_winner", " wins.", " winns.")),
              testing::StartsWith("\" winns."));
}

TEST(Claims, ADividerThatIsLeftOutIsNoDifferentLine) {
  const std::string source = edit(in_main(), "\\n--------------------\\n", "\\n");
  EXPECT_THAT(
      check("gameof23", source).faults.at(0).message,
      AllOf(HasSubstr("leaves out the expected line"), Not(HasSubstr("where the mistake shows"))));
}

TEST(Claims, ClaimNoMendThatNeedsALuckyStart) {
  const std::string source = edit(
      edit(lab(), "    int left =", "    int done;\n    if (done > 0) return 0;\n    int left ="),
      "while (left > 0)", "while (left > 1)");
  const ReportedFault fault = check("gameof23", source).faults.at(1);
  EXPECT_THAT(lines_of(source).at(fault.line - 1), HasSubstr("while (left > 1)"));
  EXPECT_THAT(fault.message, HasSubstr("That change alone does not make every test pass"));
}

TEST(Claims, AStepThatJoinsABareBodyNeedsBraces) {
  const auto told = [](const std::string& body) {
    const std::string loop = "int i = 0, rounds = 0;\n    while (i < size && rounds++ < 99) " +
                             body + "\n    while (false) {\n int i = 0;";
    return check("discs", discs_with("count_discs", "for (int i = 0; i < size; i++) {", loop))
        .faults.at(0)
        .message;
  };
  EXPECT_THAT(told("total += pegs[i];"), HasSubstr("with braces around the two"));
  EXPECT_THAT(told("{ total += pegs[i]; }"), HasSubstr("one short statement just after this one"));
}

TEST(Claims, AVariableWithNoValueYieldsToTheLineThatLosesIt) {
  const auto with = [](const std::string& step) {
    return edit(lab(),
                "    if (left > 1) {\n        return left - 1;  // leaves the last one to the "
                "human\n    }\n    return 1;",
                "    int taken;\n    if (left > 1) {\n        " + step +
                    "\n    } else {\n        taken = 1;\n    }\n    return taken;");
  };
  expect_one_fault({{"gameof23", with("int taken = left - 1;"), "shadowed-variable: int taken ="},
                    {"gameof23", with("taken == left - 1;"), "unused-comparison: taken =="},
                    {"gameof23", with("left--;"), "set-in-no-branch: if (left > 1)"}});
}

}  // namespace
}  // namespace coursekit
