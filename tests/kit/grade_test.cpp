#include <sched.h>
#include <unistd.h>

#include <csignal>

#include "kit/browser.h"
#include "kit/grading.h"

namespace coursekit {
namespace {

using Grade = Grading;

TEST_F(Grade, TheSampleClass) {
  fs::copy(in_source("tests/sample-class"), at("class"));
  write_file(at("adjust.csv"), "student,points,note\nmadeupada,-1.5,=vague names\n");
  ASSERT_EQ(grade("gameof23", {"--adjust", at("adjust.csv")}).status, 0);
  EXPECT_THAT(column("status"),
              ElementsAre("graded", "graded", "graded", "does-not-compile", "graded", "no-file"));
  EXPECT_THAT(column("late"), ElementsAre("no", "no", "yes", "no", "no", "no"));
  EXPECT_EQ(column("score")[0], "98.5");
  EXPECT_EQ(column("adjustment_note")[0], "'=vague names");
  EXPECT_EQ(column("notes")[4], "");
  EXPECT_THAT(column("needs_a_person")[4], HasSubstr("Several programs"));
  EXPECT_THAT(read_file(at("out/grades.csv")),
              testing::StartsWith("\uFEFFstudent,id,status,late,score,is_valid_move"));
  EXPECT_EQ(read_table(at("out/unused.csv")).size(), 3U);

  const std::string source = read_file(at("out/sources/madeupben-102/gameof23.cpp"));
  EXPECT_EQ(source, read_file(at("class/madeupben_102_9002_gameof23.cpp")));
  EXPECT_EQ(read_file(at("out/reports/madeupben-102.json")), to_json(check("gameof23", source)));
}

TEST_F(Grade, CarriesOnAfterAKillAndRedoesOnlyWhatChanged) {
  for (int student = 0; student < 8; ++student)
    write_file(at("class") / fmt::format("s{}.cpp", student),
               solution("gameof23") + fmt::format("// {}\n", student));
  for (const int signal : {SIGINT, SIGKILL}) {
    const size_t before = entries_of(at("out/reports")).size();
    Background grading({in_build("tools/coursekit"), "grade", "gameof23", at("class"), "--out",
                        at("out"), "--jobs", "1"},
                       at("log"), {"TMPDIR=" + at("").string()});
    ASSERT_TRUE(eventually([&] { return entries_of(at("out/reports")).size() > before + 1; }));
    if (signal == SIGINT) expect_refusal(grade("gameof23"), "another `coursekit grade`");
    kill(grading.process().id(), signal);
    EXPECT_EQ(grading.process().wait(), 128 + signal);
    EXPECT_FALSE(fs::exists(at("out/grades.csv")));
  }
  EXPECT_THAT(grade("gameof23").out, testing::ContainsRegex("reused: [2-7]\\."));
  EXPECT_THAT(column("score"), AllOf(testing::SizeIs(8), testing::Each("100")));

  write_file(at("class/s0.cpp"), starter("gameof23"));
  fs::remove(at("class/s7.cpp"));
  EXPECT_THAT(grade("gameof23").out, HasSubstr("reused: 7."));
  EXPECT_EQ(column("score")[0], "0");
  EXPECT_TRUE(fs::exists(at("out/sources/s7")));
  EXPECT_THAT(grade("gameof23", {"--forget", "s7"}).out,
              HasSubstr("s7: 100 to no score; no longer in the class."));
  EXPECT_FALSE(fs::exists(at("out/sources/s7")));
  EXPECT_THAT(grade("gameof23", {}, {"CXX=clang++"}).out, HasSubstr("reused: 0."));
}

TEST_F(Grade, FlagsAGuessedMatchAndListsEachFaultWithItsCost) {
  std::string guessed = edit_in(solution("discs"), "remove_discs", "-=", "+=");
  write_file(at("class/ann.cpp"), replace_all(guessed, "remove_discs", "step"));
  write_file(at("class/bo.cpp"),
             edit(edit(guessed, "delete[] pegs;", ""), "positive. Try", "positive, try"));
  ASSERT_EQ(grade("discs").status, 0);
  EXPECT_THAT(column("needs_a_person"),
              ElementsAre(testing::StartsWith(
                              "The checker guessed that `step` is meant as `remove_discs`. Read"),
                          ""));
  Browser browser(at(""));
  browser.open(at("out/feedback/bo.html"));
  EXPECT_EQ(browser.ask(R"(
    const costs = [...document.querySelectorAll('#faults .cost')].map(cost => parseFloat(cost.textContent));
    costs.length + '/' + costs.reduce((sum, cost) => sum - cost, 100).toFixed(2);)"),
            fmt::format("3/{:.2f}", std::stod(column("score")[1])));
}

TEST_F(Grade, AFaultOfTheGradersIsNeverAZero) {
  write_file(at("class/ann_1_2_gameof23.cpp"), solution("gameof23"));
  EXPECT_EQ(grade("gameof23", {}, {"CXX=false"}).status, 2);
  EXPECT_THAT(column("status"), ElementsAre("error"));
  EXPECT_THAT(column("score"), ElementsAre(""));
  const Finished limited =
      run_in("", {"bash", "-c", "ulimit -f 100; exec \"$@\"", "bash", in_build("tools/coursekit"),
                  "grade", "gameof23", at("class"), "--out", at("out")});
  EXPECT_THAT(limited.err, HasSubstr("`ulimit -f`"));
  EXPECT_THAT(column("status"), ElementsAre("error"));
  EXPECT_EQ(grade("gameof23").status, 0);
  EXPECT_THAT(column("score"), ElementsAre("100"));
}

TEST_F(Grade, OneJudgeGivesEachStudentTheVerdictOfTheirOwnFile) {
  const Files files{{"a", flawed}, {"b", broken}, {"c", right}, {"d", flawed + "// again\n"}};
  for (const auto& [name, source] : files) write_file(at("class/" + name + ".cpp"), source);
  ASSERT_EQ(grade("gameof23", {"--jobs", "1"}).status, 0);
  for (const auto& [name, source] : files) {
    Report alone = check("gameof23", source);
    alone.file = "gameof23.cpp";
    EXPECT_EQ(output("reports/" + name + ".json"), to_json(alone)) << name;
  }
}

TEST_F(Grade, AJudgeThatDiesTakesOnlyItsOwnVerdict) {
  // The judge is the compiler's parent. On one core, it has written the unit before it starts that.
  write_file(at("g++"),
             "#!/bin/sh\nif grep -qs FATAL unit.cpp; then kill -9 $PPID; fi\nexec g++ \"$@\"\n");
  fs::permissions(at("g++"), fs::perms::owner_all);
  write_tree(at("class"), {{"a.cpp", flawed}, {"b.cpp", right + "// FATAL\n"}, {"c.cpp", right}});
  const Finished graded =
      run_in("",
             {"taskset", "-c", std::to_string(sched_getcpu()), in_build("tools/coursekit"), "grade",
              "gameof23", at("class"), "--out", at("out"), "--no-sandbox"},
             {"CXX=" + at("g++").string()});
  EXPECT_EQ(graded.status, 2) << graded.err;
  EXPECT_THAT(column("score"), ElementsAre("96", "", "100"));
}

TEST_F(Grade, RefusesRatherThanLoseAnything) {
  fs::create_directory(at("class"));
  expect_refusal(grade("gameof23"), "holds no submission");
  write_file(at("class/ann.cpp"), "");
  write_file(at("out/thesis.txt"), "mine");
  expect_refusal(grade("gameof23"), "already holds something else");
  EXPECT_THAT(entries_of(at("out")), ElementsAre(at("out/thesis.txt")));
  fs::remove(at("out/thesis.txt"));
  ASSERT_EQ(grade("gameof23").status, 0);
  expect_refusal(grade("discs"), "another assignment");
  expect_refusal(grade("gameof23", {"--adjust", at("out/grades.csv")}), "Keep it outside");
}

TEST_F(Grade, GoesOnWithoutASandboxOnlyWhenTold) {
  write_file(at("class/ann.cpp"), solution("gameof23"));
  write_file(at("bin/bwrap"),
             "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2\nexit 1\n");
  fs::permissions(at("bin/bwrap"), fs::perms::owner_all);
  const Strings path{"PATH=" + at("bin").string() + ":/usr/bin:/bin"};
  expect_refusal(grade("gameof23", {}, path), "No permissions to create new namespace");
  EXPECT_EQ(grade("gameof23", {"--no-sandbox"}, path).status, 0);
  EXPECT_THAT(column("score"), ElementsAre("100"));
}

TEST_F(Grade, TakesTheProgramThatIsThisAssignment) {
  const std::string hello =
      "#include <iostream>\nint main() { std::cout << \"Hello World\\n\"; }\n";
  grade_lab("class", {{"ann/main.cpp", hello},
                      {"ann/tempCodeRunnerFile.cpp", "while (left > 0) {"},
                      {"ann/gameof23.cpp", "// TODO"},
                      {"ann/a.cpp", flawed},
                      {"bo/gameof23.cpp", hello},
                      {"bo/b.cpp", broken}});
  EXPECT_THAT(column("file"), ElementsAre("ann/a.cpp", "bo/b.cpp"));
  EXPECT_THAT(column("needs_a_person"), testing::Each(HasSubstr("Several programs")));
}

// The lab is a small one, since the size of the class is what is tested.
class WholeClass : public Grade {
 protected:
  WholeClass() { setenv("COURSEKIT_COURSE", fixture("faults").c_str(), 1); }
  ~WholeClass() override { setenv("COURSEKIT_COURSE", fixture("course").c_str(), 1); }
};

TEST_F(WholeClass, ThreeHundredGetTheirExpectedMarks) {
  struct Sort {
    std::string source;
    std::string status;
    std::string score;
  };
  const std::string right = solution("with_functions");
  const auto at_the_end = [&](const std::string& code) {
    return edit_in(right, "announce", "    cout", "    " + code + "\n    cout");
  };
  // A spoilt `announce` loses its 3 + 1 points, both games of 12, and the text's share for each of
  // its messages that is spoilt.
  const std::vector<Sort> sorts{
      {right, "graded", "100"},
      {edit(right, "delete[] boxes;", ""), "graded", "98"},
      {edit(right, "return 0;", "return 0"), "does-not-compile", "0"},
      {edit(right, "<< turns <<", "<< turns + 1 <<"), "graded", "70.67"},
      {at_the_end("for (;;) cout << \"more\";"), "graded", "69.33"},
      {at_the_end("for (;;) new string(1000000, 'x');"), "graded", "69.33"},
      {at_the_end("while (turns) {}"), "graded", "69.33"}};
  const auto sort_of = [&](size_t student) {
    return sorts[student % 30 < sorts.size() ? student % 30 : student % 4];
  };
  Files files;
  for (size_t student = 0; student < 300; ++student) {
    files.emplace_back(
        fmt::format("madeup{:03}_{}_9{}_boxes.cpp", student, 1000 + student, 1000 + student),
        sort_of(student).source + fmt::format("// {}\n", student));
  }
  write_file(at("class"), zip_of(files));
  ASSERT_EQ(grade("with_functions", {"--jobs", std::to_string(4 * usable_cores())}).status,
            0);  // a loaded machine
  const Table table = read_table(at("out/grades.csv"));
  ASSERT_EQ(table.size(), 300U);
  for (size_t student = 0; student < 300; ++student) {
    EXPECT_EQ(table[student].at("status"), sort_of(student).status) << student;
    EXPECT_EQ(table[student].at("score"), sort_of(student).score) << student;
  }
  Browser browser(at(""));
  browser.open(at("out/index.html"));
  EXPECT_EQ(browser.ask("grid.tBodies[0].rows.length"), "300");
}

}  // namespace
}  // namespace coursekit
