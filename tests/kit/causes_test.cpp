// A fault is at the line that causes it, and is named for its kind of slip.
#include "base/pattern.h"
#include "kit/grading.h"
#include "kit/slipped.h"
#include "model/catalog.h"

namespace coursekit {
namespace {

using Causes = Grading;

TEST_F(Causes, NameTheKindOfSlipAtItsLine) {
  expect_one_fault(
      {{"discs", edit(discs(), "int largest = 0;", "int largest = 5;"),
        "wrong-extreme-start: int largest"},
       {"discs", edit(discs(), "largest = pegs[i];", "largest = i;"),
        "wrong-extreme: largest = i;"},
       {"discs", edit(discs(), "total += pegs[i];", "total = pegs[i];"),
        "wrong-accumulator: total = pegs[i];"},
       {"discs", discs_with("draw_row", "100.0", "100"), "wrong-type: const double share"},
       {"discs", discs_with("switch_player", "player = 2;", "int player = 2;  // next"),
        "shadowed-variable: int player = 2;"},
       {"discs", edit(discs(), "int total = 0;", "char total = 0;"), "type-too-small: char total"},
       {"gameof23", edit(lab(), "left -= answer;", "left -= human_move;"),
        "wrong-accumulator: left -= human_move;"}});
}

TEST_F(Causes, AreFoundInALoopOverARange) {
  const std::string source =
      edit(edit(discs(), "total += pegs[i];",
                "for (int count : {pegs[i]})  // one\n            total = count;"),
           "<iostream>", "<iostream>\n#include <initializer_list>");
  expect_one_fault({{"discs", source, "wrong-accumulator: total = count;"}});
}

TEST_F(Causes, AreFoundBesideALineThatCannotBeEdited) {
  for (const std::string line : {"double weight{1};", "if constexpr (sizeof(int) == 3) return 0;"})
    expect_one_fault(
        {{"discs", edit(discs(), "total += pegs[i];", line + "  // odd\n        total = pegs[i];"),
          "wrong-accumulator: total = pegs[i];"}});
}

TEST_F(Causes, TakeNoAssignmentInALoopForAStartingValue) {
  const std::string source =
      edit(discs_with("show_largest", "pegs[i] > largest", "pegs[i] > pegs[best]"),
           "largest = pegs[i];", "i = best;");
  const std::string whole =
      edit(edit(source, "int largest = 0;", "int best = 0;"), "if (pegs[i] == largest)",
           "const int largest = pegs[best];  // the most\n        if (pegs[i] == largest)");
  expect_one_fault({{"discs", whole, "wrong-accumulator: i = best;"}});
}

TEST_F(Causes, TakeNoUpdateBeforeALoopForAStartingValue) {
  const std::string source =
      edit(discs(), "int total = 0;", "int total = -2;  // so far\n    total += 2 * (size > 2);");
  const ReportedFault fault = check("discs", source).faults.at(0);
  EXPECT_THAT(lines_of(source).at(fault.line - 1), HasSubstr("total += 2"));
  EXPECT_EQ(fault.code, Code::kWrongAssignment);
}

TEST_F(Causes, NameTheDeclarationOfAnArrayThatIsNeverFilled) {
  const std::string source = edit(edit(discs(), "int total = 0;", "int sums[1];  // so far"),
                                  "total += pegs[i];", "sums[0] += pegs[i];");
  expect_one_fault({{"discs", edit(source, "return total;", "return sums[0];"),
                     "array-starts-unset: int sums[1];"}});
}

TEST_F(Causes, NameTheLoopAfterWhichATextIsNotEnded) {
  const std::string source =
      discs_with("announce_winner", "cout << endl << \"Congratulations! Player \"",
                 R"(char word[9];  // a copy
    int size = 0;  // its length
    for (const char* at = "Player"; *at; at++) word[size++] = *at;
    cout << endl << "Congratulations! " << word << " ")");
  expect_one_fault({{"discs", source, "missing-statement: for (const char* at"}});
}

TEST_F(Causes, FindASumThatIsNotStartedAgain) {
  const std::string source =
      edit(edit(discs(), "int total = 0;", "int total = 0;  // so far\n    int pair = 0;"),
           "total += pegs[i];", R"(pair = pair * 100 + pegs[i];
        if (i % 2 == 1 || i == size - 1) {
            total += pair / 100 + pair % 100;
        })");
  expect_one_fault({{"discs", source, "missing-statement: total += pair"}});
}

TEST_F(Causes, TakeNoCountdownForALeastOrAGreatest) {
  expect_one_fault({{"gameof23", edit(lab(), "left -= answer;", "left = answer;"),
                     "wrong-accumulator: left = answer;"}});
}

TEST_F(Causes, GiveThePieceOfTheLineAndWhereItShowsButNeverTheEdit) {
  const std::string source = discs_with("show_largest", "i < size", "i < size - 1");
  const Report report = check("discs", source);
  const ReportedFault& fault = report.faults.at(0);
  EXPECT_EQ(fault.found_by, FoundBy::kEdit);
  EXPECT_EQ(
      lines_of(source).at(fault.line - 1).substr(fault.column - 1, fault.end_column - fault.column),
      "i < size - 1");
  EXPECT_THAT(lines_of(source).at(fault.shows_at - 1), HasSubstr("<<"));
  EXPECT_THAT(
      fault.message,
      testing::StartsWith(
          "One small change to where this loop stops makes `show_largest` pass its tests."));
  EXPECT_EQ(fault.hint, record_of(Code::kWrongBound).hint);
  EXPECT_THAT(to_text(report, {}), AllOf(HasSubstr(" ^^^^^^^^^^^^\n"), Not(HasSubstr("<="))));
}

TEST_F(Causes, NameAConstantThatIsFarFromItsValue) {
  const std::string source = edit(lab(), "STARTING_PILE = 23", "STARTING_PILE = 7");
  EXPECT_THAT(pointed_at(check("gameof23", source), source),
              Contains(testing::StartsWith("wrong-constant: const int STARTING_PILE")));
}

TEST_F(Causes, NameAConstantThatHasOneUse) {
  expect_one_fault({{"discs", edit(discs(), "GAP_WIDTH = ", "GAP_WIDTH = 1 + "),
                     "wrong-constant: const int GAP_WIDTH"}});
}

TEST_F(Causes, NameAHelpersParameterThatIsTooSmall) {
  const std::string source = replace_all(lab(), "is_valid_move(int move", "fine(char move");
  expect_one_fault({{"gameof23", replace_all(source, "is_valid_move(", "fine("),
                     "type-too-small: bool fine(char move"}});
}

TEST_F(Causes, ForceOneStepWhereNoEditHelps) {
  const auto found_in = [](const std::string& assignment, const std::string& source) {
    const Report report = check(assignment, source);
    return std::pair(pointed_at(report, source).at(0), report.faults.at(0).found_by);
  };
  using testing::Pair;
  using testing::StartsWith;
  EXPECT_THAT(found_in("gameof23", edit(lab(), "ROUND - human_move", "left * left * 7 + 90")),
              Pair(StartsWith("wrong-value-made: "), FoundBy::kValue));
  EXPECT_THAT(
      found_in("gameof23", edit(lab(), "while (!is_valid_move(move, left))", "while (cin.bad())")),
      Pair(StartsWith("loop-ends-early: while (cin.bad())"), FoundBy::kDecision));
  EXPECT_THAT(found_in("gameof23", edit(lab(), "while (left > 0)", "while (cin.good())")),
              Pair(StartsWith("loop-goes-on: while (cin.good())"), FoundBy::kDecision));
}

// Moving the shared first words makes each refusal a slip by itself, but two of them the same.
std::string with_shared_words(const std::string& limit) {
  return R"(#include <iostream>
using namespace std;
// [read_human_move]
int ask(int left) {
  int take = 0;
  cout << "Human's turn (enter a number between 1 and " << 1 + 1 + 1 << ", and no more than "
       << left << "):";
  cin >> take;
  while (take < 1 || take > 1 + 1 + 1 || take > left) {
    cout << "Cannot withdraw ";
    if (take < 1) {
      cout << "less than 1.";
    } else if (take > left) {
      cout << "more than " )" +
         limit + R"( ".";
    } else {
      cout << "more than what's left.";
    }
    cout << " Try again:";
    cin >> take;
  }
  return take;
}
int main() {}
)";
}

TEST_F(Causes, AreNotMendedByGivingTwoMessagesTheSameWords) {
  const Strings only{"--only", "read_human_move"};
  const ReportedFault unknown =
      check("gameof23", with_shared_words("<< 1 + 1 + 1 <<"), only).faults.at(0);
  EXPECT_NE(unknown.code, Code::kMisplacedStatement) << unknown.message;
  // The number that the condition needs is only in a message.
  const ReportedFault found = check("gameof23", with_shared_words("\"3\""), only).faults.at(0);
  EXPECT_EQ(found.found_by, FoundBy::kEdit);
  EXPECT_EQ(found.line, 13);
}

TEST_F(Causes, AreNotMendedByALoopThatNeverRuns) {
  // No one edit mends the body, but the function passes if the loop is skipped.
  const std::string source = discs_with("remove_discs", "pegs[peg] -= discs;",
                                        "pegs[peg] -= discs;\n"
                                        "    for (int i = 0; i < discs; i++) {\n"
                                        "        pegs[peg] += 7;\n"
                                        "        pegs[peg] += 9;\n"
                                        "    }");
  const ReportedFault fault = check("discs", source).faults.at(0);
  EXPECT_THAT(fault.code, Not(testing::AnyOf(Code::kWrongBound, Code::kWrongLoopStart)))
      << fault.message;
}

TEST_F(Causes, AMissingReturnIsAtTheFunctionsEnd) {
  const std::string source =
      discs_with("ask_peg", "return read_number();", "cout << \"\" << read_number() * 0 * 0;");
  const ReportedFault fault = check("discs", source).faults.at(0);
  EXPECT_EQ(fault.message, record_of(Code::kMissingReturn).sentence);
  EXPECT_EQ(lines_of(source).at(fault.line - 1), "}");
}

TEST_F(Causes, OfOneMarkTooManyAreTheBoundOfItsLoop) {
  const std::string source = edit(in_main(), R"(cout << "--------------------\n";)",
                                  "{ for (int i = 0; i <= 20; i++)\ncout << '-';\ncout << endl; }");
  EXPECT_THAT(pointed_at(check("gameof23", source), source),
              Contains("wrong-bound: { for (int i = 0; i <= 20; i++)"));
}

TEST_F(Causes, ASpaceInPlaceOfALineBreakIsWhereTheSpaceIsPrinted) {
  const std::string source =
      discs_with("announce_winner", "\" wins.\" << endl;", "\" wins.\";\n    cout << ' ';");
  EXPECT_THAT(pointed_at(check("discs", source), source), ElementsAre(HasSubstr("cout << ' ';")));
}

TEST_F(Causes, AnIndexThatIsSomeWayOutsideAnArrayStopsTheRun) {
  for (const char* index : {"pegs[peg + 8]", "pegs[peg + 16]", "pegs[peg + 24]"}) {
    const std::string source = discs_with("remove_discs", "pegs[peg]", index);
    EXPECT_THAT(check("discs", source).faults.at(0).message, HasSubstr("outside")) << index;
  }
}

TEST_F(Causes, FewerDecimalsMendNoWrongNumber) {
  const std::string source = discs_with("draw_row", "100.0 * discs / total",
                                        "static_cast<int>(100000.0 * discs / total) / 1000.0");
  EXPECT_NE(check("discs", source).faults.at(0).code, Code::kWrongFormat);
}

TEST_F(Causes, TryAHelpersParametersByReference) {
  const std::string helper = "void take(int pile, int move) {\n    pile -= move;\n}\n\nint main()";
  expect_one_fault(
      {{"gameof23",
        edit(edit(lab(), "left -= answer;", "take(left, answer);"), "int main()", helper),
        "passed-by-value: void take(int pile"}});
}

TEST_F(Causes, AreTheSameForTheNextStepAloneAndInATrace) {
  const std::string source =
      edit(discs_with("draw_pegs", "i = 0", "i = 1"), "int largest = 0;", "int largest = 5;");
  write_file(at("discs.cpp"), source);
  const ReportedFault first = check("discs", source).faults.at(0);
  EXPECT_EQ(first.code, Code::kWrongLoopStart);
  EXPECT_THAT(kit({"check", at("discs.cpp"), "--assignment", "discs"}).out,
              HasSubstr(fmt::format("discs.cpp:{}\n", first.line)));
  EXPECT_THAT(kit({"trace", at("discs.cpp"), "--assignment", "discs", "--format", "html"}).out,
              AllOf(HasSubstr("where this loop starts"), HasSubstr("in the first round?"),
                    HasSubstr("expected")));
}

TEST_F(Causes, AreTaughtAgainByTheirKind) {
  write_tree(at("class"), {{"madeupann/discs.cpp", discs_with("draw_pegs", "i = 0", "i = 1")},
                           {"madeupbo/discs.cpp", discs_with("read_all_discs", "i = 0", "i = 1")}});
  ASSERT_EQ(grade("discs").status, 0);
  EXPECT_EQ(
      split(replace_all(read_file(at("out/index.html")), "A slip in where a loop starts.", "\1"),
            '\1')
          .size(),
      2U);
}

TEST_F(Causes, ThatTheCodeShowsAreNamed) {
  expect_one_fault(
      {{"discs", discs_with("show_average", "i < size", "i < sizeof(pegs) / sizeof(pegs[0])"),
        "sizeof-parameter: for"},
       {"discs", edit(discs(), "Player \" << winner", "Player \" + winner"),
        "number-added-to-text: cout"},
       {"discs",
        edit(discs(), "<< setw(BAR_WIDTH) << string(discs, '%') << setw(GAP_WIDTH) << \"\";",
             "<< setw(BAR_WIDTH);\n    for (int i = 0; i < discs; i++) cout << '%';\n    cout << "
             "setw(GAP_WIDTH) << \"\";"),
        "width-before-loop: cout << left"}});
  const std::string fixed =
      edit(discs(), "pegs must be positive and less than or equal to \" << max_pegs",
           "peg must be positive and less than or equal to 20\"");
  EXPECT_THAT(check("discs", fixed).faults.at(0).message, HasSubstr("`20` where"));
}

}  // namespace
}  // namespace coursekit
