// How two screens are told apart, and what the student reads of that.
#include "base/pattern.h"
#include "diagnose/shown_difference.h"
#include "kit/testing.h"
#include "render/columns.h"
#include "render/details.h"
#include "render/explain.h"
#include "render/formats.h"
#include "screen/compare.h"
#include "screen/difference.h"

namespace coursekit {
namespace {

TEST(Differences, AreAllWrongPlayWhereTheTextMustBeExact) {
  const Screen board{{"X | O\n"}, {}};
  Messages messages;
  messages.learn(board);
  EXPECT_THAT(compare_play(board, {{"X |O\n"}, {}}, messages, {}, {}).wrong, IsEmpty());
  EXPECT_EQ(compare_play(board, {{"X |O\n"}, {}}, messages, {.exact = true}, {}).wrong.size(), 1U);
}

// What the first of the solution's screens is taken for, if it shows this after its one read.
// Unless its literals are given, the program has written out all that it shows but the numbers.
std::string play_of(const Strings& answers, const std::string& shown, Strings literals = {}) {
  if (literals.empty()) replace_matches(literals.emplace_back(shown), R"(\d)", "\n", true);
  Messages messages;
  for (const std::string& answer : answers)
    messages.learn_game({{"Go: ", answer}, {std::to_string(&answer - answers.data() + 90)}});
  const Comparison comparison =
      compare_play({{"Go: ", answers.front()}, {"90"}}, {{"Go: ", shown}, {"90"}}, messages,
                   {.whole_game = true}, wording_in(literals));
  return !comparison.wrong.empty() ? "wrong" : comparison.slips.empty() ? "exact" : "slip";
}

TEST(Differences, InTheOrderOfWordsAreSlips) {
  const Strings bills{"The bill taxed locally is 5.\nThe bill federally taxed is 6.\n",
                      "The bill taxed locally is 7.\nThe bill federally taxed is 8.\n"};
  EXPECT_EQ(play_of(bills, "The bill taxed locally is 5.\nThe bill taxed federally is 6.\n"),
            "slip");
  EXPECT_EQ(play_of(bills, "The bill taxed locally is 5.\nThe bill taxed locally is 6.\n"),
            "wrong");
  EXPECT_EQ(play_of({"Red beats blue.\n", "Blue beats red.\n"}, "Blue beats red.\n"), "wrong");
}

TEST(Differences, InWhiteSpaceAreSlips) {
  for (const char* shown : {"-4\t-3\n", "-4\n-3\n", " -4   -3"})
    EXPECT_EQ(play_of({"-4 -3\n", "1 2\n"}, shown), "slip") << shown;
  EXPECT_EQ(play_of({"1\n2\n3\n", "4\n"}, "1 2 3\n"), "slip");
  EXPECT_EQ(play_of({"1 2\n", "4 5\n"}, "12\n"), "wrong");
}

TEST(Differences, AnswersThatAreStrungTogetherAreWrongPlay) {
  for (const char* shown : {"nonono\n", "nonoyes\n", "yesyes\n", "nono\nyes\n"})
    EXPECT_EQ(play_of({"yes\n", "no\n"}, shown), "wrong") << shown;
  EXPECT_EQ(play_of({"yes\n", "no\n"}, "Yes, it is.\n"), "slip");
}

TEST(Differences, InWordsThatTheProgramNeverWroteOutAreWrongPlay) {
  const Strings verdicts{"yes\n", "no\n"};
  for (const char* shown : {"90\n", "level\n", "a level\n"})
    EXPECT_EQ(play_of(verdicts, shown, {"%s\\n", "'a'"}), "wrong") << shown;
  EXPECT_EQ(play_of({"dlrow olleh\n", "ba\n"}, "dlrow lleh\n", {"Go: "}), "wrong");
  EXPECT_EQ(play_of(verdicts, "level is one\n", {"%s is one\\n"}), "slip");
  EXPECT_EQ(play_of(verdicts, "Y\n", {"'Y'"}), "slip");
  EXPECT_EQ(play_of(verdicts, "unlike\n", {"un", "like"}), "slip");
  EXPECT_EQ(play_of(verdicts, "是\n", {R"(\346\230\257\n)"}), "slip");
  EXPECT_EQ(play_of({"The sum is 55.\n", "The sum is 6.\n"}, "55\n", {"%d"}), "slip");
}

TEST(Differences, TheLastLineBeforeTheEndOfTheInputIsNoPrompt) {
  const Screen no{{"", "no\n", ""}, {"8", kEndOfInput}};
  Messages messages;
  messages.learn_game(no);
  messages.learn_game({{"", "yes\n", ""}, {"9", kEndOfInput}});
  EXPECT_TRUE(messages.are_alternatives("yes", "no"));
  for (const Screen& actual :
       {Screen{{"", "8\n"}, {"8"}}, Screen{{"", "no\nno\n", ""}, {"8", kEndOfInput}}}) {
    EXPECT_THAT(compare_play(no, actual, messages, {.whole_game = true}, {}).wrong, Not(IsEmpty()))
        << as_seen(actual);
  }
}

TEST(Differences, ANegationTurnsAWordIntoItsOpposite) {
  Messages messages;
  messages.opposites = {{{"wins", "win", "winner"}, {"loses", "lose"}},
                        {{"more"}, {"less"}},
                        {{"cannot", "not"}, {"must"}}};
  for (const char* same : {"Red does not win.", "Red isn't the winner.", "Red loses, not a doubt."})
    EXPECT_FALSE(reversal(same, "Red loses!", messages.opposites)) << same;
  EXPECT_EQ(reversal("Red never loses!", "Red loses!", messages.opposites),
            (std::pair<std::string, std::string>("loses", "never loses")));
  EXPECT_TRUE(reversal("Red wins!", "Red loses!", messages.opposites));
  EXPECT_FALSE(reversal("Not more than 3!", "Cannot take more than 3.", messages.opposites));
}

TEST(Differences, ANumberIsNeverCutInTwo) {
  const Strings squares{"1 2 3\n2 3 4\n", "1\n"};
  EXPECT_EQ(play_of(squares, "1 2 32 3 4\n"), "wrong");
  Messages messages;
  messages.learn({{squares[0]}, {}});
  const Comparison comparison =
      compare_play({{squares[0]}, {}}, {{"1 2 33 \n2 3 44 \n"}, {}}, messages, {}, {});
  EXPECT_EQ(comparison.wrong.at(0).actual, Place{});
}

TEST(Differences, SpacesAtTheEndOfALineAreNotTheNextLine) {
  const Screen rows{{"  1 2 1\n1 2 3 2 1\n"}, {}};
  Messages messages;
  messages.learn(rows);
  const Comparison comparison =
      compare_play(rows, {{"  1 2 1     \n1 2 3 2 1   \n"}, {}}, messages, {}, {});
  EXPECT_THAT(comparison.wrong, IsEmpty());
  EXPECT_EQ(comparison.slips.at(1).actual.offset, 13U);
}

TEST(Differences, APictureThatIsOneRowTooLowGoesWrongAtItsTop) {
  const Screen stairs{{"  *\n **\n***\n"}, {}};
  Messages messages;
  messages.learn(stairs);
  messages.learn({{" *\n**\n"}, {}});
  const Comparison comparison = compare_play(stairs, {{"   \n  *\n **\n"}, {}}, messages, {}, {});
  EXPECT_EQ(comparison.wrong.at(0).actual, Place{});
  EXPECT_THAT(compare_play(stairs, {{"\n  *\n **\n***\n"}, {}}, messages, {}, {}).wrong, IsEmpty());
}

TEST(Differences, InAPictureThatVariesAreWrongPlay) {
  const Strings stairs{"  *\n **\n***\n-----\n", " *\n**\n-----\n"};
  for (const char* shown : {"", "-----\n", "*\n**\n***\n-----\n", "  *\n **\n-----\n",
                            "  *\n **\n***\n****\n-----\n", "  * *****\n-----\n"})
    EXPECT_EQ(play_of(stairs, shown), "wrong") << shown;
  for (const char* shown : {"  * \n ** \n*** \n-----\n", "Look:\n  *\n **\n***\n-----\n"})
    EXPECT_EQ(play_of(stairs, shown), "slip") << shown;
  const Strings ruled{"=====\nIt is 5.\n---\n", "=====\nIt is 6.\n---\n"};
  EXPECT_EQ(play_of(ruled, "==\nIt is 5.\n"), "slip");
}

TEST(Differences, InTypedPunctuationAreWrongPlayWhereALineIsAllInput) {
  const std::string typed = R"(say \"hi\", Ann: 2.5)";
  const auto is_wrong = [&](const std::string& expected, const std::string& shown) {
    Messages messages;
    messages.learn_game({{"Text: ", expected}, {typed}});
    return !compare_play({{"Text: ", expected}, {typed}}, {{"Text: ", shown}, {typed}}, messages,
                         {.whole_game = true}, wording_in({"So you"}))
                .wrong.empty();
  };
  const std::string bare = "say \"hi\", Ann: 2.5\n";
  for (const char* shown :
       {"say hi, Ann: 2.5\n", "\"say \"hi\", Ann: 2.5\"\n", "So say hi Ann 2.5\n"})
    EXPECT_TRUE(is_wrong(bare, shown)) << shown;
  // The prompt shows a colon before any is typed, and no `!` is typed at all.
  for (const char* shown : {"say \"hi\", Ann 2.5!\n", "So, you say \"hi\",  Ann: 2.50\n"})
    EXPECT_FALSE(is_wrong(bare, shown)) << shown;
  EXPECT_FALSE(is_wrong("Greetings, Ann\n", "Greetings Ann\n"));
  EXPECT_TRUE(is_wrong("\"\",\n", "\",\n"));
  EXPECT_FALSE(is_wrong(",,,,\n", ",,,\n")) << "one mark may be an ornament";
}

TEST(Differences, InTheNumbersAreWrongPlay) {
  const Strings halves{"2\n1\nDone.\n", "4\n2\n1\nDone.\n"};
  for (const char* shown : {"2\n1\n0\nDone.\n", "2\n1\n1\nDone.\n", "2\nDone.\n",
                            "2\n1\nDEBUG 7\nDone.\n", "2\n1\nDone in 7 steps.\n"})
    EXPECT_EQ(play_of(halves, shown), "wrong") << shown;
  EXPECT_EQ(play_of(halves, "2\n1\nDone.\nMade for course 101\n", {"Made for course 101"}), "slip");
  EXPECT_EQ(play_of({"9988888888888888888888\n", "1\n"}, "9988888888888888888887\n"), "wrong");
  // With one run, nothing shows that the number is not the answer.
  EXPECT_EQ(play_of({"The sum is 55.\n"}, "They come to 55\n"), "slip");
  EXPECT_EQ(play_of({"The sum is 55.\n"}, "They come to 54\n", {"They come to 54"}), "wrong");
  EXPECT_EQ(play_of({"The sum is 55.\n"}, "They come to a lot\n"), "wrong");
}

TEST(Differences, InReadingTheEndOfTheInputAreNone) {
  const Screen after{{"", "", "9\n"}, {"8 + 1", kEndOfInput}};
  const Screen unread{{"", "9\n", ""}, {"8 + 1", kEndOfInput}};
  Messages messages;
  messages.learn_game(after);
  for (const Screen& expected : {after, unread}) {
    for (const Screen& actual : {after, unread, Screen{{"", "9\n"}, {"8 + 1"}}}) {
      const Comparison comparison =
          compare_play(expected, actual, messages, {.whole_game = true}, {});
      EXPECT_TRUE(comparison.wrong.empty() && comparison.slips.empty())
          << as_seen(expected) << as_seen(actual);
    }
  }
  const Comparison wrong =
      compare_play(after, {{"", "7\n"}, {"8 + 1"}}, messages, {.whole_game = true}, {});
  EXPECT_EQ(wrong.wrong.at(0).expected, (Place{2, 0}));
  EXPECT_EQ(wrong.wrong.at(0).actual, (Place{1, 0}));
}

std::string told_of(const std::string& expected, const std::string& actual) {
  return explain(first_difference({{expected}, {}}, {{actual}, {}}).value_or(Difference{})).message;
}

TEST(Differences, TwoLinesThatRunTogetherLackALineBreak) {
  EXPECT_EQ(told_of("Left: 12\n-----\n", "Left: 12-----\n"), "Your output lacks a line break.");
}

TEST(Differences, ALongRowOfAPictureLacksNoLineBreak) {
  EXPECT_THAT(told_of("*\n**\n", "***\n"), Not(HasSubstr("line break")));
}

TEST(Differences, ALineThatGoesOnIsNotShownAsEnded) {
  const Difference difference =
      difference_at({{"one\ntwo\n"}, {}}, {0, 4}, {{"onetoo\n"}, {}}, {0, 3});
  EXPECT_THAT(difference.before, ElementsAre("one…"));
}

TEST(Differences, ComeWithAKeyToTheirMarks) {
  const auto shown = [](const Screen& expected, const Screen& actual) {
    return difference_text(explain(first_difference(expected, actual).value_or(Difference{})));
  };
  EXPECT_THAT(shown({{"a b\n"}, {}}, {{"a\tb\n"}, {}}), HasSubstr("(· space, → tab, ↵ line end)"));
  EXPECT_THAT(shown({{"", "1\n"}, {"1"}}, {{"2\n"}, {}}),
              HasSubstr("(«» typed, · space, ↵ line end)"));
  EXPECT_EQ(typing_text({"3", "", "a b", "\"a\" b"}), R"(3 "" "a b" «"a" b»)");
}

TEST(Differences, ALineOfCodeThatLosesItsStartSaysSo) {
  const Strings shown = lines_of(quotation_text({7, {std::string(90, 'a') + "b;"}}, {7, 91}, 92));
  EXPECT_EQ(shown.at(0), "  >     7 | …" + std::string(33, 'a') + "b;");
  EXPECT_EQ(shown.at(1), "          | " + std::string(34, ' ') + "^");
}

TEST(Differences, AFloodOfEscapedBytesIsCutShort) {
  const std::string flood(5000, '\x01');
  const Difference difference =
      difference_at({{"ok\n8\n"}, {}}, {0, 3}, {{flood + "\n" + flood}, {}}, {0, flood.size() + 1});
  const std::string shown = difference_text(explain(difference));
  EXPECT_THAT(shown, HasSubstr(R"(\x01\x01)"));
  EXPECT_LT(display_width(shown), 8 * kScreenWidth);
}

TEST(Differences, SpacesThatCouldNotBeCountedAreMarked) {
  EXPECT_THAT(told_of("Left: 12\n", "Left: 12  up\n"), HasSubstr("`··up`"));
  EXPECT_THAT(told_of("It is left over: 12\n", "It is all gone: 12\n"), HasSubstr("`all gone`"));
}

TEST(Differences, AreToldInGoodGrammar) {
  EXPECT_EQ(told_of("a  bcd\n", "a**bcd\n"), "Your output has `**` where 2 spaces belong.");
}

TEST(Differences, AForwardSlashIsNamedInAShortLineToo) {
  EXPECT_THAT(told_of("1\n2\n", "1/n2/n"), HasSubstr("backslash"));
}

TEST(Differences, ALineBreakMayComeAfterTheEndOfInput) {
  const Screen expected{{"", "1 2\n", ""}, {"1 2", kEndOfInput}};
  Messages messages;
  messages.learn_game(expected);
  const Comparison late = compare_play(expected, {{"", "1 2", "\n"}, {"1 2", kEndOfInput}},
                                       messages, {.whole_game = true}, {});
  EXPECT_THAT(late.wrong, IsEmpty());
  EXPECT_THAT(late.slips, IsEmpty());
}

TEST(Differences, AnswersToAFileMayAllComeAtTheEnd) {
  const Strings typed{"1", "2", kEndOfInput};
  const auto wrong_in = [](const Screen& expected, const Screen& actual) {
    Messages messages;
    messages.learn_game(expected);
    return compare_play(expected, actual, messages, {.whole_game = true, .exact = true}, {}).wrong;
  };
  const Screen answers{{"", "10\n", "20\n", ""}, typed};
  EXPECT_THAT(wrong_in(answers, {{"", "", "", "10\n20\n"}, typed}), IsEmpty());
  const std::vector<Deviation> wrong = wrong_in(answers, {{"", "", "", "10\n21\n"}, typed});
  ASSERT_THAT(wrong, testing::SizeIs(1));
  EXPECT_EQ(wrong[0].expected, (Place{2, 0}));
  EXPECT_EQ(wrong[0].actual, (Place{3, 3}));
  // Somebody who is asked must see the question first.
  EXPECT_THAT(
      wrong_in({{"Next:\n", "Next:\n", "", ""}, typed}, {{"", "", "", "Next:\nNext:\n"}, typed}),
      Not(IsEmpty()));
  EXPECT_THAT(wrong_in({{"", "10\n", "20\n"}, {"1", "2"}}, {{"", "", "10\n20\n"}, {"1", "2"}}),
              Not(IsEmpty()));
}

TEST(Differences, AMissingReadIsNotTakenForTheSlipBeforeIt) {
  const Screen expected{{"", "7\n", "8\n"}, {"7", "8"}};
  Messages messages;
  messages.learn_game(expected);
  const Comparison ended =
      compare_play(expected, {{"", "7"}, {"7"}}, messages, {.whole_game = true}, {});
  EXPECT_EQ(ended.wrong.at(0).finding.value_or(Finding{}).code, Code::kMissingRead);
}

TEST(Differences, TextInPlaceOfAReadIsNotCalledALineTooMany) {
  const auto words_for = [](const std::string& typed) {
    return explain(first_difference({{"", "", "3\n"}, {"1", typed}}, {{"", "1\n"}, {"1"}})
                       .value_or(Difference{}))
        .message;
  };
  EXPECT_EQ(words_for("2"), "The program should read input next, but prints this instead.");
  EXPECT_THAT(words_for(std::string(kEndOfInput)), HasSubstr("prints more than"));
}

TEST(Differences, AreNamedInWords) {
  for (const auto& [actual, words] :
       Files{{"Left: 12 \n", "Your output has a space too many at the end of the line."},
             {"Left:12\n", "Your output lacks a space."},
             {"Left:\t12\n", "Your output has a tab where a space belongs."},
             {"Left: 12\r\n", "Your output has a carriage return too many at the end of the line."},
             {"Left: 12", "Your output lacks a line break at the end of the line."},
             {"left: 12\n", "Your output has `left` where `Left` belongs: look at the capitals."},
             {"LEFT: 12\n", "Your output has `LEFT` where `Left` belongs: look at the capitals."},
             {"Left: 12!\n", "Your output has `!`, which is not expected at the end of the line."},
             {"\n", "Your program prints an empty line where the expected line belongs."},
             {"Left: 13\n", "Your output has `13` where `12` belongs."},
             {"\nLeft: 12\n", "There is an empty line here that does not belong."},
             {"", "Your program should print the expected line next, but does not."}}) {
    const Difference difference =
        first_difference({{"Go: ", "Left: 12\n"}, {"3"}}, {{"Go: ", actual}, {"3"}})
            .value_or(Difference{});
    EXPECT_EQ(explain(difference).message, words);
    EXPECT_EQ(difference.line, 2U);
    EXPECT_THAT(difference.before, ElementsAre("Go: «3»"));
  }
}

TEST(Differences, AnAnswerWithNoReadBeforeItIsNoStrayLine) {
  const Screen expected{{"", "3\n"}, {"1 2 3"}};
  Messages messages;
  messages.learn_game(expected);
  const auto code_for = [&](const Screen& shown) {
    const ComparedRun run{nullptr, &expected, shown,
                          compare_play(expected, shown, messages, {.whole_game = true}, {})};
    const Deviation& wrong = run.comparison.wrong.at(0);
    return finding_of_deviation(run, wrong, shown_difference(run, wrong), messages).code;
  };
  EXPECT_EQ(code_for({{"0\n"}, {}}), Code::kExtraText);
  EXPECT_EQ(code_for({{"0\n", "3\n"}, {"1 2 3"}}), Code::kExtraLine);
}

}  // namespace
}  // namespace coursekit
