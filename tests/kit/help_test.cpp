// Help where a student works: `hint`, an editor's list of problems, and a small terminal.
#include <nlohmann/json.hpp>

#include "base/pattern.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

using Help = InFolder;

TEST_F(Help, AHintGoesOneStepDeeperEachTime) {
  const auto hint = [&] {
    return run_in(at("work"), {in_build("tools/coursekit"), "hint"},
                  {"XDG_CACHE_HOME=" + at("cache").string()})
        .out;
  };
  write_file(at("work/discs.cpp"), edit(solution("discs"), "100.0 * discs", "100 * discs"));
  EXPECT_THAT(hint(), AllOf(HasSubstr("Hint 1 of 3"), HasSubstr("becomes of each"),
                            HasSubstr("100 * discs")));
  EXPECT_THAT(hint(), AllOf(HasSubstr("Dividing whole numbers"), HasSubstr("    3 or 3.5"),
                            Not(HasSubstr("<!--"))));
  EXPECT_THAT(hint(), AllOf(HasSubstr("`draw_row` takes a peg's number"),
                            Not(HasSubstr("`draw_pegs` takes")), HasSubstr("last hint")));
  write_file(at("work/discs.cpp"), replace_all(solution("discs"), "int& player", "int player"));
  EXPECT_THAT(hint(), HasSubstr("Hint 1 of 3 for switch_player.signature"));
  EXPECT_THAT(hint(), HasSubstr("By value and by reference"));
  EXPECT_THAT(entries_of(at("work")), ElementsAre(at("work/discs.cpp")));
}

TEST_F(Help, TheEditorsTaskReadsTheEditorsLines) {
  ASSERT_EQ(kit({"start", "gameof23", at("lab")}).status, 0);
  const nlohmann::json task =
      nlohmann::json::parse(read_file(at("lab/.vscode/tasks.json"))).at("tasks").at(0);
  const std::string source = edit(edit(solution("gameof23"), "move >= 1", "move >= 0"),
                                  "Toothpicks left", "toothpicks left");
  write_file(at("lab/gameof23.cpp"), source);
  Strings command{in_build("tools/coursekit")};
  append(command, task.at("args").get<Strings>());
  Strings places;
  for (const std::string& line : lines_of(run_in(at("lab"), command).out)) {
    const Strings parts = search(line, task.at("problemMatcher").at("pattern").at("regexp"))
                              .value_or(Strings(6, "1"));
    places.push_back(parts[1] + " " + parts[4] + " " +
                     trim(lines_of(source).at(std::stoi(parts[2]) - 1)));
  }
  EXPECT_THAT(places, ElementsAre(HasSubstr("gameof23.cpp error return move >= 0"),
                                  HasSubstr("gameof23.cpp error cout << \"toothpicks")));
  write_file(at("lab/.vscode/tasks.json"), "mine");
  ASSERT_EQ(kit({"start", "gameof23", at("lab")}).status, 0);
  EXPECT_EQ(read_file(at("lab/.vscode/tasks.json")), "mine");
}

TEST_F(Help, ASaveSaysWhatItChanged) {
  const Report right = check("discs", solution("discs"));
  const Report spoilt =
      check("discs", edit(solution("discs"), "Peg \" << right", "peg \" << right"));
  EXPECT_EQ(change_between(right, spoilt),
            "This save: -1.37 points; this broke `draw_row` and the games.");
  EXPECT_THAT(change_between(spoilt, right), HasSubstr("+1.37 points; this mended `draw_row`"));
  const Report half = check("discs", edit(solution("discs"), "] -= discs", "] += discs"));
  EXPECT_THAT(
      change_between(check("discs", starter("discs")), half),
      AllOf(HasSubstr("this helped `remove_discs`"), Not(HasSubstr("mended `remove_discs`"))));
}

TEST_F(Help, TheNextStepFitsASmallTerminalWithItsCaret) {
  const std::string right = solution("discs");
  for (const std::string& source :
       {edit(right, "<< \" disc(s). Please try again.\"",
             "<< \" disc(s). Please try again. Please, please, please do\""),
        edit(right, "Please select a different peg.\" << endl", "Please select a different peg.\""),
        edit_in(right, "main", "(pegs, peg, discs);", "(pegs, discs, peg);"),
        edit(right, "pegs with discs) is \";",
             "pegs with discs) is about, roughly, approximately \";")}) {
    const Strings lines = lines_of(to_text(check("discs", source), {.height = 22}));
    EXPECT_LE(lines.size(), 22U);
    EXPECT_THAT(lines,
                AllOf(Contains(testing::StartsWith(">  ")), Contains(testing::StartsWith("Next: ")),
                      Contains(testing::StartsWith("  >  "))));
    for (const std::string& line : lines)
      EXPECT_TRUE(display_width(line) <= 80 || contains(line, "discs.cpp:")) << line;
  }
  Explanation wide;
  wide.expected = std::string(100, 'a') + "b\n";
  wide.actual = std::string(100, 'a') + "X\n";
  wide.screen_column = 101;
  const Strings lines = lines_of(difference_text(wide));
  EXPECT_EQ(display_width(lines.at(3).substr(0, lines.at(3).find('X'))),
            display_width(lines.at(4).substr(0, lines.at(4).find('^'))));
  EXPECT_LE(display_width(lines.at(3)), 80U);
}

TEST_F(Help, AFailedGameIsShownBesideTheExpectedOne) {
  write_file(at("gameof23.cpp"), edit(solution("gameof23"), "left -= answer;", ""));
  const Finished shown = kit({"check", at("gameof23.cpp"), "--screens"});
  EXPECT_EQ(shown.status, 1);
  EXPECT_THAT(lines_of(shown.out),
              AllOf(Contains(testing::MatchesRegex("Toothpicks left: 19 +! Toothpicks left: 22")),
                    Contains(testing::MatchesRegex("Human's move: 1 +\\| Human's move: 1"))));
}

TEST_F(Help, AGameIsShownWhenItsCausePrintsNothingAndIsInAnotherStage) {
  write_file(at("discs.cpp"), replace_all(solution("discs"), "switch_player(int& player)",
                                          "switch_player(int player)"));
  for (Strings arguments : {Strings{}, Strings{"--stage", "8"}}) {
    arguments.insert(arguments.begin(), {"check", at("discs.cpp"), "--screens"});
    const Finished shown = kit(arguments);
    EXPECT_EQ(shown.status, 1) << shown.err;
    EXPECT_THAT(lines_of(shown.out), Contains(testing::ContainsRegex("2.* ! .*1")));
  }
}

TEST_F(Help, TheLabsStarterIsPlainAndItsOldTextIsStillNotTheStudents) {
  EXPECT_FALSE(search(starter("gameof23"), R"(maybe_unused|&|int left)"));
  std::string source = solution("gameof23");
  replace_matches(source, " *//.*", "", true);
  source = edit(source, "bool is_valid_move(int move, int left)\n",
                "// In the stubs below, [[maybe_unused]] only keeps the compiler quiet. Delete it "
                "as you go.\nbool is_valid_move(int move, int left)\n");
  EXPECT_THAT(with_status(check("gameof23", source), Status::kFail), ElementsAre("rule.comments"));
}

}  // namespace
}  // namespace coursekit
