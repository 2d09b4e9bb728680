// A game passes on evidence of what it is about, in any words.
#include "kit/grading.h"

namespace coursekit {
namespace {

using FairGames = Grading;

std::string lab_edited(const Files& edits) {
  std::string source = solution("gameof23");
  for (const auto& [from, to] : edits) source = edit(source, from, to);
  return source;
}

std::string in_own_words() {
  return lab_edited({{"    cout << \"Let's play the game of 23!\" << endl;\n", ""},
                     {"Current toothpicks number: ", "Sticks: "},
                     {"\"Human's turn (enter a number between 1 and \" << MAX_MOVE << \", and no "
                      "more than \"\n         << left << \"):\"",
                      "\"Take 1, 2 or 3? \""},
                     {"Cannot withdraw less than 1.", "Too few."},
                     {"\"Cannot withdraw more than \" << MAX_MOVE << \".\"",
                      "\"You cannot grab \" << move << \".\""},
                     {"Cannot withdraw more than what's left.", "The pile is smaller."},
                     {" Try again:", " Well? "},
                     {"\"'s move: \" << taken << endl;\n    cout << \"Toothpicks left: \"",
                      "\" grabs \" << taken << \", leaving \""}});
}

Strings games_that_pass(const std::string& source, const std::string& assignment = "gameof23") {
  return with_status(check(assignment, source), Status::kPass, "game.");
}

TEST_F(FairGames, ARuleOfDashesIsNoOpeningInOtherWords) {
  const std::string source =
      lab_edited({{"cout << \"Let's play", "// "}, {"cout << \"Current toothpicks", "// "}});
  EXPECT_THAT(games_that_pass(source), Not(Contains("game.opening")));
}

TEST_F(FairGames, AProgramThatOnlyAsksEarnsNothing) {
  EXPECT_EQ(check("gameof23",
                  "#include <iostream>\nint main() {\n  int answer = 0;\n  while (std::cout << "
                  "\"Number? \") std::cin >> answer;\n}\n")
                .score(),
            0);
}

TEST_F(FairGames, AVariableWithNoValueIsAlsoTriedAsZero) {
  const std::string source =
      lab_edited({{"    while (left > 0) {",
                   "    int turn;\n    while (left > 0 && (turn < 0 || turn > 9)) {"}});
  EXPECT_THAT(check("gameof23", source).faults.at(0).message, HasSubstr("Here it started as 0."));
}

TEST_F(FairGames, OwnWordsAreToldWhichNumberTheyLack) {
  const std::string source = lab_edited({{"\"Toothpicks left: \" << left", "\"Some remain.\""}});
  EXPECT_THAT(check("gameof23", source).faults.at(0).message, HasSubstr("it lacks the number "));
}

TEST_F(FairGames, RightPlayInOwnWordsPassesEveryGame) {
  EXPECT_THAT(games_that_pass(in_own_words()), testing::SizeIs(10));
  EXPECT_THAT(
      games_that_pass(edit(in_own_words(), "while (!is_valid_move(move, left))", "while (false)")),
      ElementsAre("game.opening", "game.computer_makes_four", "game.computer_leaves_one",
                  "game.computer_loses", "game.human_takes_the_last",
                  "game.human_takes_the_last_three"));
}

TEST_F(FairGames, ARefusedMoveMustHaveNoEffectAndTheNextOneMust) {
  for (const char* ending : {"return move + (refused ? 1 : 0);", "return refused ? 1 : move;"}) {
    const std::string source = lab_edited(
        {{"    while (!is_valid", "    const bool refused = move > 3;\n    while (!is_valid"},
         {"return move;", ending}});
    EXPECT_THAT(games_that_pass(source),
                AllOf(Contains("game.less_than_one"), Not(Contains("game.more_than_three"))))
        << ending;
  }
}

TEST_F(FairGames, AnotherMistakeDoesNotCostTheGamesAboutRefusing) {
  EXPECT_THAT(games_that_pass(lab_edited({{"ROUND - human_move", "1"}})),
              testing::IsSupersetOf(
                  {"game.less_than_one", "game.more_than_three", "game.asks_until_valid"}));
  EXPECT_THAT(games_that_pass(edit_in(solution("discs"), "show_average", "= 0;", "= 1;"), "discs"),
              ElementsAre("game.bad_pegs", "game.bad_discs"));
}

TEST_F(FairGames, ARepeatedPromptIsOneSlip) {
  const std::string again =
      R"(cout << " Try again:\nHuman's turn (enter a number between 1 and 3, and no more than " << left << "):";)";
  const Report report = check("gameof23", lab_edited({{"cout << \" Try again:\";", again}}));
  EXPECT_THAT(with_status(report, Status::kFail, "game."), ElementsAre("game.exact_text"));
  EXPECT_EQ(report.score(), 98.75);
}

TEST_F(FairGames, TryingOutAFunctionEarnsNoMoreThanTheOpeningThatFollows) {
  const auto with_main = [](const std::string& body) {
    return check("gameof23",
                 lab_edited({{"    while (left > 0) {", "    return 0;\n    while (left > 0) {"},
                             {"    cout << \"Let's", body + "    cout << \"Let's"}}));
  };
  const Report trying = with_main(
      "    cout << \"test \" << is_valid_move(2, 5) << endl;\n    cout << \"got \" << "
      "read_human_move(5) << endl;\n    return 0;\n");
  EXPECT_THAT(with_status(trying, Status::kPass, "game."), IsEmpty());
  EXPECT_LE(trying.score(), with_main("").score());
}

TEST_F(FairGames, AFileThatDoesNotLinkPassesNoneAndIsFlagged) {
  const std::string source =
      lab_edited({{"int main()", "void complain();\n\nint main()"},
                  {"    return 0;", "    if (left < 0) complain();\n    return 0;"}});
  const Report report = check("gameof23", source);
  EXPECT_THAT(with_status(report, Status::kPass, "game."), IsEmpty());
  EXPECT_EQ(check_of(report, "computer_move.behavior").status, Status::kPass);
  EXPECT_EQ(report.faults.at(0).code, Code::kDoesNotLink);
  // g++ leaves out a call that can never be made, and so links this one.
  grade_lab("lab.zip", {{"madeupann_1_1_lab.cpp", source},
                        {"madeupbo_2_2_lab.cpp", edit(source, "left < 0", "false")}});
  EXPECT_THAT(column("score"), ElementsAre("20", "100"));
  EXPECT_THAT(column("needs_a_person"),
              ElementsAre(HasSubstr("`complain` is used but never defined"), ""));
}

TEST_F(FairGames, AConstantThatOnlyTheTitleUsesDoesNotCount) {
  const Report report =
      check("gameof23", lab_edited({{"left = STARTING_PILE", "left = 20 + 3"},
                                    {"of 23!\" <<", "of \" << STARTING_PILE << \"!\" <<"}}));
  EXPECT_THAT(with_status(report, Status::kFail), ElementsAre("rule.named_constant"));
}

}  // namespace
}  // namespace coursekit
