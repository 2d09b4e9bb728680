// A message in other words costs little, and is never taken for wrong play.
#include "kit/slipped.h"

namespace coursekit {
namespace {

TEST(Wording, AnyOneMessageInOtherWordsCostsAtMostFivePoints) {
  const std::string pause = "    cin.ignore();\n    cin.get();\n    return 0;";
  for (const auto& [name, source] :
       Files{{"gameof23", edit(in_main(), "Human's move: ", "Your move: ")},
             {"gameof23", edit(in_main(), "Computer's move: ", "Ход машины: ")},
             {"gameof23", edit(in_main(), "Human's turn (enter a number between 1 and 3, and",
                               "Your turn (enter 1, 2 or 3, and")},
             {"gameof23", edit(in_main(), "Computer loses!", "You win!")},
             {"gameof23", edit(lab(), "Cannot withdraw less than 1.",
                               "Oops.\\nThat was too few.\\nThink.\\nOne at least.\\nNow.")},
             {"gameof23", edit(lab(), "    return 0;", pause)},
             {"gameof23", edit(lab(), "    return 0;",
                               "    cout << \"Play again? \";\n    cin >> left;\n    return 0;")},
             {"discs", edit(discs(), "\"Congratulations! Player \" << winner << \" wins.\"",
                            "\"Player \" << winner << \" is the winner!\"")},
             {"discs", edit(discs(), "Invalid peg number. Please try again.", "No such thing!")},
             {"discs", edit(discs(), "    return 0;", pause)}}) {
    const Report report = check(name, source);
    EXPECT_THAT(with_status(report, Status::kFail, "game."), ElementsAre("game.exact_text"))
        << to_text(report, {});
    EXPECT_GE(report.score(), 95) << to_text(report, {});
    EXPECT_EQ(report.faults.size(), 1U) << to_text(report, {.everything = true});
  }
}

TEST(Wording, TheOppositeMeaningIsWrongPlay) {
  const Report report = check("discs", edit(discs(), "\" wins.\"", "\" loses.\""));
  EXPECT_EQ(check_of(report, "announce_winner.behavior").code, Code::kOppositeMeaning);
  EXPECT_EQ(check_of(report, "game.one_peg").status, Status::kFail);
  EXPECT_EQ(check_of(check("gameof23", edit(in_main(), "Human loses!", "You win!")),
                     "game.human_takes_the_last")
                .status,
            Status::kFail);
  const std::string vague =
      edit(edit(in_main(), "Human loses!", "Game over"), "Computer loses!", "Game over");
  EXPECT_EQ(check("gameof23", vague).faults.at(0).code, Code::kSameWordsTwice);
}

TEST(Wording, ALineIsTheOppositeOnlyIfItSaysTheWholeOpposite) {
  const Messages messages = load_assignment("gameof23").messages;
  const char* too_few = "Cannot withdraw less than 1. Try again:";
  for (const auto& [line, expected] :
       Files{{"The computer took the last. You win!", "Computer loses!"},
             {"You lost. Better luck to you!", "Human loses!"},
             {"You must take more than that:", too_few},
             {"Too few are left!", "Cannot withdraw more than what's left. Try again:"}})
    EXPECT_FALSE(reversal(line, expected, messages.opposites)) << line;
  for (const auto& [line, expected] :
       Files{{"You took the last. I lose!", "Human loses!"}, {"Not so many!", too_few}})
    EXPECT_TRUE(reversal(line, expected, messages.opposites)) << line;
}

TEST(Wording, AGameFailsOnlyForWhatItIsAbout) {
  const Report early = check("gameof23", edit(lab(), "while (left > 0)", "while (left > 3)"));
  EXPECT_EQ(check_of(early, "game.computer_makes_four").status, Status::kPass);
  EXPECT_EQ(
      check_of(check("gameof23", edit(lab(), "ROUND - human_move", "1")), "game.asks_until_valid")
          .status,
      Status::kPass);
}

TEST(Wording, AProgramInItsOwnWordsIsNeverASilentZero) {
  const Scratch scratch;
  const auto at = [&](const char* name) { return scratch.path() / name; };
  std::string source = lab();
  for (const auto& [from, to] :
       Files{{"Let's play the game of 23!", "A duel"},
             {"Current toothpicks number", "At first"},
             {"Human's turn (enter a number between 1 and ", "Pick (1 to "},
             {", and no more than ", ", at most "},
             {"Cannot withdraw less than 1.", "Too few."},
             {"Cannot withdraw more than what's left.", "The pile is not that big."},
             {"Cannot withdraw more than ", "The limit is "},
             {"'s move: ", " picks "},
             {"Toothpicks left", "Pile"},
             {" loses!", " is defeated after all"}}) {
    source = edit(source, from, to);
  }
  EXPECT_THAT(with_status(check("gameof23", source), Status::kFail, "game."),
              ElementsAre("game.exact_text"));
  write_file(at("class/ann.cpp"), edit(source, "\"Pile: \" << left", "\"Next\""));
  ASSERT_EQ(kit({"grade", "gameof23", at("class"), "--out", at("out")}).status, 0);
  EXPECT_THAT(read_table(at("out/grades.csv")).at(0).at("needs_a_person"),
              HasSubstr("its own words"));
  EXPECT_THAT(read_file(at("out/feedback/ann.html")),
              HasSubstr("Print only what the handout shows"));
}

TEST(Wording, ATypoIsNamedAndGetsNoQuestionAboutLogic) {
  expect_one_fault({{"discs", edit(discs(), "Invalid peg", "Invalid\u00A0peg"),
                     "lookalike-character: cout", "U+00A0 NO-BREAK SPACE"},
                    {"gameof23", edit(lab(), "'s move", "’s move"), "lookalike-character: cout",
                     "U+2019 RIGHT SINGLE"},
                    {"discs", edit(discs(), "max_pegs << endl", "max_pegs << \"/n\""),
                     "slash-n: cout", "backslash"},
                    {"discs", edit(discs(), "Number of discs you", "Number of disks you"),
                     "wrong-text: cout", "Have you compared"}});
  const std::string shadows_left = edit_in(discs(), "draw_row", "    cout",
                                           "    const int left = 10 - discs;  // spaces\n    cout");
  EXPECT_EQ(check("discs", shadows_left).faults.at(0).hint, "");
  EXPECT_THAT(check("gameof23",
                    edit(lab(), "} else if (move > MAX_MOVE)", "}\n        if (move > MAX_MOVE)"))
                  .faults.at(0)
                  .hint,
              HasSubstr("when that condition is true"));
}

TEST(Wording, AStepThatCostsNothingIsCalledOptional) {
  EXPECT_THAT(
      to_text(check("gameof23", edit(lab(), "move <= left;", "move <= left && left != 2;")), {}),
      HasSubstr("optional"));
}

}  // namespace
}  // namespace coursekit
