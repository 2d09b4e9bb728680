// The real mistake is named, on its own line, and charged for once.
#include "base/pattern.h"
#include "kit/slipped.h"

namespace coursekit {
namespace {

TEST(Blame, AMistakeInMainIsNamedAtItsStatement) {
  for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
    expect_one_fault(
        {{"discs", edit_in(discs(), "main", "switch_player(player);", ""),
          "missing-call: show_statistics", "never calls `switch_player`"},
         {"discs", edit_in(discs(), "main", "(pegs, peg, discs);", "(pegs, discs, peg);"),
          "wrong-argument: remove_discs",
          "passes 1 to `remove_discs` as `peg` (a peg's number), where 0"},
         {"discs", edit_in(discs(), "main", "int[size]", "int(size)"),
          "new-with-parentheses: int* pegs"},
         {"discs",
          edit(edit_in(discs(), "main", "switch_player(player);", ""), "if (all_empty",
               "switch_player(player);\n        if (all_empty"),
          "wrong-argument: announce_winner", "passes 2 to `announce_winner`"},
         {"discs", edit_in(discs(), "main", "switch_player(player);", "switch_player;"),
          "function-not-called: switch_player;"},
         {"discs",
          edit_in(discs(), "main", "int peg = 0; ",
                  "int player = 1;  // who moves\n        int peg = 0; "),
          "shadowed-variable: int player = 1;  // who moves"},
         {"discs", edit(discs(), "    }\n\n    delete[] pegs;", "        delete[] pegs;\n    }"),
          "extra-statement: delete[]"},
         {"discs",
          edit_in(discs(), "main", "remove_discs", "cout << peg << endl;\n        remove_discs"),
          "extra-line: cout << peg", "does not belong here"},
         {"gameof23", edit(lab(), "(left, human_move)", "(human_move, left)"),
          "wrong-argument: const int answer", "where 22 belongs"},
         {"gameof23", edit(lab(), "left -= answer;", ""), "wrong-argument: show_move(\"Computer\"",
          "where 19 belongs"},
         {"gameof23", edit(lab(), "\"Computer\", answer,", "\"Computer\", human_move,"),
          "wrong-argument: show_move(\"Computer\"", "where 3 belongs"}},
        {compiler});
  }
}

TEST(Blame, ASecondCallThatIsMissingIsNamedAtTheFirst) {
  const std::string source =
      edit(edit(edit(lab(), "const int answer =", "left -="), "left -= answer;", ""),
           "show_move(\"Computer\", answer, left);", "");
  expect_one_fault(
      {{"gameof23", source, "missing-call: show_move(\"Human\"", "from the marked line on"}});
}

TEST(Blame, TheCallIsNamedThatCameBeforeTheOneThatShowsIt) {
  const std::string reads = "read_peg_count(MAX_PEGS);";
  expect_one_fault(
      {{"discs",
        edit_in(discs(), "main", "read_move(", "peg = ask_peg(player);\n        read_move("),
        "overwritten: peg = ask_peg"},
       {"discs", edit_in(discs(), "main", "player, peg, discs);", "player, discs, peg);"),
        "wrong-argument: remove_discs"},
       {"discs",
        edit(edit(edit_in(discs(), "main", reads, "0;"), "const int size = 0", "int size = 0"),
             "    read_all_discs(pegs", "    size = " + reads + "\n    read_all_discs(pegs"),
        "array-too-small: int* pegs"},
       {"discs",
        edit(discs(), "const int size = " + reads, "int size = 0;  // the pegs\n    " + reads),
        "result-dropped: read_peg_count("},
       {"discs", edit(discs(), "            show_statistics(pegs, size);\n", ""),
        "missing-statement: draw_pegs(", "Adding one short statement"},
       {"discs",
        edit(discs(), "peg number. Please try again.\" << endl", "peg number. Please try again.\""),
        "wrong-line-break: cout << \"Invalid"},
       {"discs", edit_in(discs(), "show_largest", "show_largest", "show_Largest"),
        "prototype-differs: ", "is spelled `show_Largest`"},
       {"discs", edit_in(discs(), "switch_player", "player == 1", "player = 1"),
        "assignment-as-condition: if (player = 1)"},
       {"gameof23", edit(lab(), "number: \" << left", "number: 23\""),
        "named-constant-unused: cout << \"Current"}});
}

TEST(Blame, ACallThatTheGameNeedsIsNeverOneTooMany) {
  expect_one_fault(
      {{"discs",
        edit(discs(), "        if (all_empty",
             "        switch_player(player);  // too soon\n        if (all_empty"),
        "extra-statement: switch_player(player);  // too soon"},
       {"gameof23", edit(lab(), "if (left > 0)", "if (left >= 0)"),
        "wrong-condition: if (left >= 0)"},
       {"gameof23", edit(lab(), "if (left > 0) {", "{"), "extra-text: show_move(\"Computer"}});
}

TEST(Blame, OfTwoLinesThatClashTheWrongOneIsNamed) {
  expect_one_fault({{"discs", edit_in(discs(), "switch_player", "int& player", "int player"),
                     "prototype-differs: void switch_player(int player)", "by value"},
                    {"discs",
                     edit(discs(), "    }\n\n    delete[] pegs;",
                          "        delete[] pegs;  // too soon\n    }\n\n    delete[] pegs;"),
                     "extra-statement: delete[] pegs;  // too soon"}});
}

TEST(Blame, OneStatementThatSpoilsTwoLinesIsOneFault) {
  expect_one_fault(
      {{"gameof23", edit(in_main(), "\"\\n-----", "\"/n\";\n  cout << \"-----"), "slash-n: "},
       {"discs", edit(discs(), "string(discs, '%')", "string(discs > 0 ? discs - 1 : 0, '%')"),
        "wrong-printed: "}});
}

TEST(Blame, AFlagThatIsReadBeforeItIsSetFails) {
  const std::string source = edit(discs(), "bool valid = false;", "bool valid;");
  for (const char* compiler : {"CXX=g++", "CXX=clang++"})
    expect_one_fault({{"discs", source, "unset-variable: bool valid;", "`valid` is declared with"}},
                     {compiler});
  const std::string two = edit(edit(source, "bool valid;", "bool valid, stop;\nstop = false;"),
                               "while (!valid)", "while (!stop && !valid)");
  EXPECT_THAT(pointed_at(check("discs", two), two).at(0),
              HasSubstr("unset-variable: while (!stop"));
}

TEST(Blame, AChainThatCoversEveryCaseGetsNoWarning) {
  const std::string chain =
      edit_in(lab(), "computer_move", "return 1;", "if (left == 1) return 1;");
  EXPECT_THAT(check("gameof23", chain).warnings, IsEmpty());
}

TEST(Blame, WithEverythingInMainItIsTheAssignmentOrTheCondition) {
  const std::string right = R"(#include <iostream>
using namespace std;
const int START = 23;

int main() {
  int pile = START;  // toothpicks
  cout << "Let's play the game of 23!\nCurrent toothpicks number: " << pile << "\n--------------------\n";
  while (pile > 0) {
    int take, reply;
    cout << "Human's turn (enter a number between 1 and 3, and no more than " << pile << "):";
    cin >> take;
    while (take < 1 || take > 3 || take > pile) {
      if (take < 1) cout << "Cannot withdraw less than 1. Try again:";
      else if (take > 3) cout << "Cannot withdraw more than 3. Try again:";
      else cout << "Cannot withdraw more than what's left. Try again:";
      cin >> take;
    }
    pile -= take;
    cout << "Human's move: " << take << "\nToothpicks left: " << pile << "\n";
    if (pile == 0)
      cout << "Human loses!\n";
    cout << "--------------------\n";
    if (pile == 0) break;

    if (pile > 4) reply = 4 - take;
    else if (pile > 1) reply = pile - 1;
    else reply = 1;
    pile -= reply;
    cout << "Computer's move: " << reply << "\nToothpicks left: " << pile << "\n";
    if (pile < 1)
      cout << "Computer loses!\n";
    cout << "--------------------\n";
  }
}
)";
  EXPECT_EQ(check("gameof23", right).score(), 100);
  expect_one_fault(
      {{"gameof23", edit(right, "pile -= reply", "pile -= take + 0"),
        "wrong-accumulator: pile -= take + 0"},
       {"gameof23", edit(right, "reply = pile - 1", "reply = take - 1"),
        "wrong-assignment: else if"},
       {"gameof23", edit(right, "else if (pile > 1)", "if (pile > 1)"),
        "wrong-structure: if (pile > 1)"},
       {"gameof23", edit(right, "take > pile)", "take >= pile)"),
        "wrong-loop-condition: while (take"},
       {"gameof23", edit(right, "(take < 1 ||", "(take < 0 ||"),
        "wrong-loop-condition: while (take"},
       {"gameof23", edit(right, "while (take", "if (take"), "runs-once: if (take < 1 ||"},
       {"gameof23", edit(right, "(pile < 1)", "(pile <= 1)"), "wrong-condition: if (pile <= 1)"},
       {"gameof23", edit(right, "<< reply <<", "<< take <<"), "wrong-printed: cout << \"Computer"},
       {"gameof23", edit(right, "    if (pile == 0)\n      cout << \"Human loses!\\n\";\n", ""),
        "missing-line: cout << \"---"}});
}

TEST(Blame, TextThatLacksItsQuotesIsNamed) {
  EXPECT_EQ(
      check("gameof23", edit(lab(), "show_move(\"Human\"", "show_move(Human")).faults.at(0).code,
      Code::kTextWithoutQuotes);
}

TEST(Blame, ACrashInARightFunctionIsItsCallers) {
  expect_one_fault(
      {{"discs",
        edit_in(discs(), "read_move", "check_peg_range(player, peg, size);\n    while (",
                "check_peg_has_discs(pegs, player, peg);\n    check_peg_range(player, peg, "
                "size);\n    while ("),
        "extra-statement: check_peg_has_discs(pegs", "own tests"}});
}

TEST(Blame, ACallerIsMarkedWithRightHelpers) {
  const std::string broken = edit_in(discs(), "switch_player", "player = 2;", "player = 1;");
  const std::string calls_it = edit_in(
      broken, "announce_winner", "const int winner = (player == 1) ? 2 : 1;  // the other player",
      "int winner = player;  // so far\n    switch_player(winner);");
  EXPECT_THAT(failed_functions(check("discs", calls_it)), ElementsAre("switch_player.behavior"));

  // Nor does a faulty helper hide its caller's fault, which is then shown with the stand-in named.
  const std::string both =
      edit_in(edit_in(discs(), "ask_discs", "read_number()", "read_number() + 1"), "read_move",
              "discs < 1 ||", "discs < 0 ||");
  for (const Strings& isolation : {Strings{}, Strings{"--isolate", "bubblewrap"}}) {
    const Report report =
        check("discs", both, isolation, {isolation.empty() ? "CXX=clang++" : "CXX=g++"});
    EXPECT_THAT(failed_functions(report), ElementsAre("ask_discs.behavior", "read_move.behavior"));
    EXPECT_THAT(check_of(report, "read_move.behavior").stand_ins, ElementsAre("ask_discs"));
  }
}

TEST(Blame, OnlyASignatureBlocksACaller) {
  const Report report =
      check("discs", replace_all(discs(), "int& peg, const int size", "int peg, const int size"));
  EXPECT_EQ(check_of(report, "read_move.behavior").blocked_by, "check_peg_range.behavior");
  EXPECT_FALSE(report.lower_bound);
}

TEST(Blame, AStandInStillSeesItsCallersBadIndex) {
  const std::string source = edit_in(edit_in(discs(), "read_peg_discs", ">= 1", ">= 0"),
                                     "read_all_discs", "pegs[i]", "pegs[i + 1]");
  EXPECT_THAT(check_of(check("discs", source), "read_all_discs.behavior").message,
              HasSubstr("outside the array"));
}

TEST(Blame, FiveMistakesAtOnceGetAllFiveAndNoOther) {
  std::string source = edit_in(discs(), "draw_row", "100.0", "100");
  source = edit_in(source, "draw_pegs", "i = 0", "i = 1");
  source = edit_in(source, "ask_peg", "play? ", "play?");
  source = edit_in(source, "check_peg_range", ">= size", "> size");
  source = edit_in(source, "main", "(pegs, peg, discs);", "(pegs, discs, peg);");
  Strings functions;
  for (const ReportedFault& fault : check("discs", source).faults)
    functions.push_back(fault.function);
  EXPECT_THAT(functions,
              ElementsAre("draw_row", "draw_pegs", "ask_peg", "check_peg_range", "main"));

  source = edit(edit(lab(), "move >= 1", "move >= 0"), "> ROUND", ">= ROUND");
  source = edit(edit(source, "Toothpicks left", "toothpicks left"), "while (left > 0)",
                "while (left > 1)");
  functions.clear();
  for (const ReportedFault& fault :
       check("gameof23", edit(source, "game of 23!", "game of 23")).faults)
    functions.push_back(fault.function);
  EXPECT_THAT(functions,
              ElementsAre("is_valid_move", "computer_move", "show_move", "main", "main"));
}

TEST(Blame, AGameIsChargedToTheFunctionThatSpoiltIt) {
  const Report report =
      check("discs", edit_in(edit_in(discs(), "all_empty", "count_discs(pegs, size)",
                                     "count_discs(pegs + 1, size - 1)"),
                             "main", "switch_player(player);", ""));
  ASSERT_EQ(report.faults.size(), 2U);
  EXPECT_FALSE(report.faults[0].costs_check({Aspect::kGame, "twenty_pegs"}));
  EXPECT_TRUE(report.faults[1].costs_check({Aspect::kGame, "twenty_pegs"}));
}

TEST(Blame, AFileThatDoesNotLinkHearsThatFirst) {
  const std::string source = edit(edit_in(discs(), "read_peg_count", "count < 1", "count < 0"),
                                  "draw_pegs(const int pegs[], const int size);",
                                  "draw_pegs(int pegs[], const int size);");
  EXPECT_THAT(
      pointed_at(check("discs", source), source),
      ElementsAre(testing::StartsWith("prototype-differs: void draw_pegs(int"), testing::_));
}

TEST(Blame, AnUnsetVariableThatDecidesAResultFails) {
  for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
    expect_one_fault(
        {{"discs", edit(discs(), "int largest = 0;", "int largest;"), "starts-unset: int largest;"},
         {"discs", edit(discs(), "int total = 0;", "int total;"), "starts-unset: int total;"},
         {"discs", edit(discs(), "int player = 1;", "int player;"), "starts-unset: int player;"}},
        {compiler});
  }
  EXPECT_EQ(check("discs", edit(edit(discs(), "int peg = 0; ", "int peg; "), "int discs = 0; ",
                                "int discs; "))
                .score(),
            100);
}

TEST(Blame, AnUnsetVariableIsNotTheCauseOfWhatGoesWrongWithoutIt) {
  const std::string gate = "int done;  // never set\n    if (done > 0) return";
  const std::string in_a_function =
      edit(discs(), "int largest = 0;", gate + ";\n    int largest = 50;");
  EXPECT_THAT(pointed_at(check("discs", in_a_function), in_a_function),
              Not(Contains(HasSubstr("starts-unset"))));
  const std::string of_main = edit(edit(lab(), "    int left =", gate + " 0;\n    int left ="),
                                   "left -= answer;", "left += answer;");
  EXPECT_THAT(pointed_at(check("gameof23", of_main), of_main),
              Contains(HasSubstr("wrong-argument: show_move(\"Computer\"")));
}

TEST(Blame, TheSurroundingsAreTheSameInCheckAndGrade) {
  const auto begins_with = [](const std::string& code) {
    return "#include <fstream>\n" +
           edit(lab(), "    int left =", "    " + code + "\n    int left =");
  };
  const std::string logs = begins_with(R"(if (!ofstream("log.txt")) return 1;)");
  expect_one_fault(
      {{"gameof23", begins_with("fclose(stdout);"), "closes-output: fclose", "prints nothing"},
       {"gameof23", begins_with(R"(freopen("in.txt", "r", stdin);)"), "redirects: freopen",
        "Remove"},
       {"gameof23", logs, "opens-file: if (!ofstream", "`log.txt`"}});
  EXPECT_EQ(to_json(check("gameof23", logs)),
            to_json(check("gameof23", logs, {"--isolate", "bubblewrap"})));
}

TEST(Blame, AFunctionIsFoundWhateverItIsCalled) {
  std::string source = replace_all(
      replace_all(replace_all(discs(), "show_smallest", "@"), "show_largest", "show_smallest"), "@",
      "show_largest");
  EXPECT_EQ(check("discs", source).score(), 100);

  // It prints, and returns a number, but it reads nothing.
  source = replace_all(edit(discs(), "read_peg_count(MAX_PEGS)", "MAX_PEGS"),
                       "void switch_player(int& player)", "int change(int player)");
  source = edit(edit(source, "switch_player(player)", "player = change(player)"),
                "player = 1;\n    }\n}",
                "player = 1;\n    }\n    if (!player) cout << \"Who?\";\n    return player;\n}");
  ASSERT_TRUE(
      replace_matches(source, "(?s)\\nint read_peg_count\\([^;{]*\\{.*?\\n\\}\\n", "\n", false));
  const Report report = check("discs", source);
  EXPECT_EQ(check_of(report, "read_peg_count.signature").status, Status::kMissing);
  EXPECT_EQ(check_of(report, "switch_player.signature").code, Code::kPassedByValue);

  // In the lab, a faulty function under another name is taken for its role only if that mends a
  // game.
  const std::string faulty =
      replace_all(edit(lab(), "ROUND - human_move", "human_move"), "computer_move", "reply");
  EXPECT_EQ(check("gameof23", faulty).faults.at(0).function, "reply");
  source = replace_all(
      edit(lab(), "= computer_move(left, human_move)", "= left - computer_move(left, human_move)"),
      "computer_move", "pile_after");
  source = edit(edit(edit(source, "return ROUND -", "return left - ROUND +"), "return left - 1;",
                     "return 1; "),
                "return 1;\n}", "return 0;\n}");
  EXPECT_THAT(
      failed_functions(check("gameof23", edit(source, "while (left > 0)", "while (left > 1)"))),
      IsEmpty());
}

}  // namespace
}  // namespace coursekit
