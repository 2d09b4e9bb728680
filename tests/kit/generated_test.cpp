// Generated calls and games: what they catch, whom they blame, and how small their examples are.
#include "kit/grading.h"

namespace coursekit {
namespace {

using Generated = Grading;

// The one fault of a program that passes every written case.
ReportedFault only_fault(const std::string& assignment, const std::string& function,
                         const std::string& from, const std::string& to) {
  const Report report = check(assignment, edit_in(solution(assignment), function, from, to));
  Strings failed = failed_functions(report);
  std::erase(failed, function + ".output");
  EXPECT_THAT(failed, ElementsAre(function + ".behavior")) << to;
  EXPECT_THAT(report.faults, testing::SizeIs(1)) << to;
  EXPECT_THAT(report.faults.at(0).test, testing::EndsWith(".GeneratedInputs")) << to;
  return report.faults.at(0);
}

TEST_F(Generated, CallsReachTheLargestSizeAndManyTies) {
  EXPECT_THAT(only_fault("discs", "show_smallest", "pegs[i] > 0", "i < 19 && pegs[i] > 0").called,
              testing::EndsWith("}, 20)"));
  EXPECT_EQ(
      only_fault("discs", "show_largest", "    for (",
                 "    int ties[10];  // the pegs that tie\n    for (int i = 0, n = 0; i < size; "
                 "i++) {\n        if (pegs[i] == pegs[0]) ties[n++] = i;\n    }\n    for (")
          .called,
      "show_largest({1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, 11)");
}

TEST_F(Generated, CallsTryEachBoundaryAsARetry) {
  EXPECT_THAT(only_fault("discs", "read_peg_count", "        count = read_number();",
                         "        count = read_number();\n        if (count == 1) count = 0;")
                  .typed,
              ElementsAre("0", "1"));
  // Its caller types such a retry too, and is not blamed.
  const std::string source = edit_in(solution("discs"), "read_peg_discs", "valid = discs >= 1",
                                     "valid = discs >= (tries++ > 0 ? 2 : 1)");
  EXPECT_THAT(failed_functions(check("discs", edit_in(source, "read_peg_discs", "{\n",
                                                      "{\n    int tries = 0;  // so far\n"))),
              ElementsAre("read_peg_discs.behavior"));
  EXPECT_EQ(
      only_fault("discs", "read_move", "discs < 1 ||", "discs < 1 || discs == 10 ||").typed.back(),
      "10");
}

TEST_F(Generated, TheLabsMistakesCostTheGameThatIsAboutThem) {
  for (const auto& [from, to] :
       Files{{"while (!is_valid_move(move, left))",
              "while (!is_valid_move(move, left) && !(move == 4 && left == 15))"},
             {"move > MAX_MOVE", "move > MAX_MOVE && left != 3"}}) {
    const ReportedFault fault = only_fault("gameof23", "read_human_move", from, to);
    EXPECT_THAT(fault.typed, ElementsAre("4", "1"));
    EXPECT_EQ(fault.points, 6.25);
    EXPECT_TRUE(fault.costs_check({Aspect::kGame, "more_than_three"}));
  }
  EXPECT_THAT(
      only_fault("gameof23", "read_human_move", "        move = read_number();",
                 "        move = read_number();\n        if (move == 3 && left == 3) move = 2;")
          .typed,
      ElementsAre("0", "3"));
}

TEST_F(Generated, RefusingAGoodAnswerCostsAGameAboutRefusing) {
  const Report odd =
      check("gameof23",
            edit_in(solution("gameof23"), "read_human_move", "int move = read_number();",
                    "int move = (cin >> ws).peek() == '0' ? 0 * read_number() : read_number();"));
  EXPECT_EQ(check_of(odd, "game.computer_makes_four").status, Status::kPass);
  EXPECT_LT(odd.score(), 100);
}

TEST_F(Generated, TheLabTriesEveryAnswerAtEveryPileFirstAndAsARetry) {
  std::set<std::string> tried;
  for (const GeneratedTest& game : load_assignment("gameof23").generated_games) {
    const Screen& screen = game.recording.screen;
    std::string question;
    for (size_t at = 0; at < screen.typed.size(); ++at) {
      const bool retry = contains(screen.output[at], "Try again");
      if (!retry) question = prompt_of(screen, at);
      tried.insert(fmt::format("{} {} {}", question, screen.typed[at], retry));
    }
  }
  constexpr size_t kPiles = 7;
  constexpr size_t kAnswers = 40;
  EXPECT_EQ(tried.size(), kPiles * kAnswers * 2);
}

TEST_F(Generated, ALongGameIsShrunkToTheTurnThatFails) {
  const Report report =
      check("discs", edit_in(solution("discs"), "main", "while (!all_empty(pegs, size))",
                             "for (int turn = 0; turn < 20 && !all_empty(pegs, size); turn++)"));
  EXPECT_THAT(failed_functions(report), IsEmpty());
  const ReportedFault& fault = report.faults.at(0);
  EXPECT_EQ(fault.function, "main");
  EXPECT_THAT(fault.typed.size(), AllOf(testing::Ge(44U), testing::Le(46U)))
      << "the pegs, and 20 turns";
}

TEST_F(Generated, GamesGoOnForAsLongAsTheRulesAllow) {
  const Report report =
      check("discs", edit_in(solution("discs"), "main", "while (!all_empty(pegs, size))",
                             "for (int turn = 0; turn < 199 && !all_empty(pegs, size); turn++)"));
  EXPECT_EQ(report.faults.at(0).function, "main");
}

TEST_F(Generated, AUserMayBeWrongAHundredTimes) {
  EXPECT_THAT(only_fault("gameof23", "read_human_move", "while (!is_valid_move(move, left))",
                         "for (int n = 0; n < 100 && !is_valid_move(move, left); n++)")
                  .typed,
              testing::SizeIs(102));
}

TEST_F(Generated, AFunctionIsChargedForWhatOnlyAGameShows) {
  EXPECT_EQ(only_fault("discs", "draw_row", "discs / total", "discs / (total == 157 ? 158 : total)")
                .function,
            "draw_row");
}

TEST_F(Generated, AMistakeInSettingUpCostsTheGameAboutThat) {
  EXPECT_TRUE(only_fault("discs", "read_peg_count", "        count = read_number();",
                         "        count = read_number();\n        if (count == 20) count = 21;")
                  .costs_check({Aspect::kGame, "setting_up"}));
}

TEST_F(Generated, GamesRepeatAnAnswerThatIsNoLongerGood) {
  const std::string remembers =
      edit_in(edit_in(solution("discs"), "read_move", "while (discs < 1 ||",
                      "static int last = 0;  // the latest amount\n    while (discs < 1 ||"),
              "read_move", "\n    }\n}",
              "\n        if (discs > 0 && discs == last) break;\n    }\n    last = discs;\n}");
  EXPECT_THAT(with_status(check("discs", remembers), Status::kFail, "game."), Not(IsEmpty()));
}

// Only the first call in a process goes wrong here, and only for the player of a later case.
TEST_F(Generated, NoCallHelpsALaterCaseToPass) {
  const std::string source = edit_in(solution("discs"), "switch_player", "    if (",
                                     "    static int calls = 0;  // so far\n    if (calls++ == 0 "
                                     "&& player == 2) return;\n    if (");
  EXPECT_THAT(failed_functions(check("discs", source)), ElementsAre("switch_player.behavior"));
}

TEST_F(Generated, AppearInTheGoogleTestExecutable) {
  write_file(at("mine.cpp"),
             edit(solution("gameof23"), "move > MAX_MOVE", "move > MAX_MOVE && left != 3"));
  const Finished finished =
      run_in(at(""), {files_of("gameof23").test_program, "--submission=mine.cpp",
                      "--gtest_filter=*.GeneratedInputs"});
  EXPECT_THAT(finished.out, AllOf(HasSubstr("[  FAILED  ] ReadHumanMove.GeneratedInputs"),
                                  HasSubstr("[  PASSED  ] 3 tests")));
}

TEST_F(Generated, AGraderFlagsAProgramThatIsWrittenToTheTests) {
  // It knows each move that a test makes, and does nothing for any other.
  std::set<int> known;
  const Assignment discs = load_assignment("discs");
  for (const GeneratedTest& test :
       discs.generated_calls[discs.manifest.role_named("remove_discs")]) {
    known.insert(static_cast<int>(test.arguments[1].number * 100 + test.arguments[2].number));
  }
  const auto add_moves = [&](const Screen& screen) {
    for (size_t at = 0; at < screen.typed.size(); ++at) {
      const std::vector<Numeral> numbers = numbers_in(prompt_of(screen, at));
      if (numbers.size() == 2)
        known.insert(static_cast<int>(numbers[1].value) * 100 + std::stoi(screen.typed[at]));
    }
  };
  for (const GeneratedTest& game : discs.generated_games) add_moves(game.recording.screen);
  for (const std::vector<Screen>& runs : discs.games) ranges::for_each(runs, add_moves);
  std::string labels;
  for (const int move : known) labels += fmt::format("case {}: ", move);
  const std::string source =
      edit_in(solution("discs"), "remove_discs", "pegs[peg] -= discs;",
              "switch (peg * 100 + discs) { " + labels + "pegs[peg] -= discs; }");
  const Report seen = check("discs", source);
  EXPECT_EQ(seen.score(), 100);
  EXPECT_THAT(seen.warnings, IsEmpty());
  write_tree(at("class"), {{"ann/discs.cpp", source}, {"bo/discs.cpp", solution("discs")}});
  ASSERT_EQ(grade("discs").status, 0);
  EXPECT_THAT(column("score"), ElementsAre("100", "100"));
  EXPECT_THAT(
      column("needs_a_person"),
      ElementsAre(AllOf(HasSubstr("written to the tests"), HasSubstr("remove_discs(")), ""));
}

}  // namespace
}  // namespace coursekit
