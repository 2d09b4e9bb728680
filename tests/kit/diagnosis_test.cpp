// From made-up observations to faults, points and words. Nothing is compiled.
#include "diagnose/diagnose.h"
#include "kit/sketch.h"
#include "kit/testing.h"
#include "render/explain.h"
#include "render/sentences.h"
#include "rules/rules.h"

namespace coursekit {
namespace {

constexpr const char* kManifest = R"(
stages: [Functions, Games, Style]
functions:
  - {id: bump, stage: 1, returns: void, parameters: [int& count], points: {signature: 1, behavior: 2, output: 0}}
  - {id: show, stage: 1, returns: void, parameters: [int count], points: {signature: 1, behavior: 2, output: 1}}
main_calls: [bump, show]
games:
  - {id: one, title: one, stage: 2, points: 3, runs: ["4"]}
  - {id: two, title: two, stage: 2, points: 3, runs: ["7"]}
exact_text: {stage: 2, points: 10}
rules:
  - {id: calls, stage: 3, points: 2}
hints:
  - {code: passed-by-value, ask: "By code?"}
  - {message: lacks a space at the end, ask: "By message?"}
)";

// A right program, until a test changes what it is seen to do.
class Diagnosing : public testing::Test {
 protected:
  Diagnosing() {
    record_call(assignment, "bump", "");
    record_call(assignment, "show", "Now there are 5.\n");
    record_game(assignment, "Start from? «4»\nNow there are 5.\nGoodbye\n");
    record_game(assignment, "Start from? «7»\nNow there are 8.\nGoodbye\n");
  }

  Trial trial(const std::string& role, const std::vector<int>& arguments,
              const std::shared_ptr<const Reply>& reply) const {
    const Recording& recording =
        assignment.recordings[assignment.manifest.role_named(role)].front();
    Trial made{"Suite.Case"};
    for (const int argument : arguments) {
      made.calls.push_back({.order = {role, {Value::of_number(argument)}, {}, 1},
                            .recording = &recording,
                            .run = compare_run(reply, recording.screen, assignment.messages,
                                               {.free_edges = true}, {}),
                            .role = assignment.manifest.role_named(role)});
    }
    return made;
  }

  Report report() const {
    const Outline outline = sketch_outline(lines);
    const auto shown = [&](int count) { return fmt::format(fmt::runtime(total), count); };
    Observations seen;
    seen.wording = wording_of(outline);
    seen.matches = {{{FunctionId(0), {0}, true}},
                    {{FunctionId(1), {0}, true}, MatchReason::kWeight, guessed}};
    seen.trials = {
        {trial("bump", {1, 4, 9}, sketch_reply(outline, {">bump", "<"}))},
        {trial("show", {5}, sketch_reply(outline, {">show", shown(5), "<"}, ending_of_show))}};
    seen.trials[RoleId(0)][0].failed_assertions = bump_fails;
    for (const int start : {4, 7}) {
      const auto reply =
          sketch_reply(outline, {">main", prompt, fmt::format("«{}»", start), ">bump", "<", ">show",
                                 shown(start + step), "<", farewell, "<"});
      seen.games.push_back({{compare_run(reply, assignment.games[seen.games.size()][0],
                                         assignment.messages, {}, seen.wording)}});
    }
    Report made = report_on(assignment.manifest, "sketch.cpp", diagnose(assignment, outline, seen));
    expect_sound(made);
    return made;
  }

  // "code:line:points" for each fault.
  static Strings faults_of(const Report& report) {
    Strings faults;
    for (const ReportedFault& fault : report.faults)
      faults.push_back(fmt::format("{}:{}:{}", name_of(fault.code.value_or(Code{})), fault.line,
                                   points_text(fault.points)));
    return faults;
  }

  static FailedAssertion leaves(size_t call, int expected, int actual) {
    return {call, Mismatch{0, Value::of_number(Number(expected)), Value::of_number(Number(actual))},
            "GoogleTest's text"};
  }

  Assignment assignment = sketch_assignment(kManifest);
  Strings lines{"void bump(int& count) { x }", R"(void show(int count) { "Now there are " })",
                R"(int main() { "Start from" bump show "Goodbye" })"};
  std::string prompt = "Start from? ";
  std::string total = "Now there are {}.\n";
  std::string farewell = "Goodbye\n";
  int step = 1;
  std::vector<FailedAssertion> bump_fails;
  Ending ending_of_show = Ending::kReturned;
  bool guessed = false;
};

TEST_F(Diagnosing, ARightProgramHasNoFault) {
  EXPECT_THAT(report().faults, IsEmpty());
  EXPECT_EQ(report().score(), 25);
}

TEST_F(Diagnosing, TheExampleIsTheCallThatFailedAndNotTheLast) {
  bump_fails = {leaves(1, 5, 6)};
  const ReportedFault fault = report().faults.at(0);
  EXPECT_EQ(fault.called, "bump(4)");
  EXPECT_EQ(fault.expected, "it leaves count as 5");
  EXPECT_EQ(fault.actual, "it left count as 6");
}

TEST_F(Diagnosing, AnAssertionAboutNoKnownCallShowsNone) {
  bump_fails = {{{}, {}, "the sums differ"}};
  const ReportedFault fault = report().faults.at(0);
  EXPECT_EQ(fault.called + fault.expected + fault.actual, "");
  EXPECT_EQ(fault.message, "the sums differ");
}

TEST_F(Diagnosing, OneMistakeIsOneFaultHoweverManyChecksItFails) {
  lines[0] = "void bump(int count) { x }";
  bump_fails = {leaves(0, 2, 1)};
  step = 0;
  const Report made = report();
  EXPECT_THAT(faults_of(made), ElementsAre("passed-by-value:1:12.33"));
  EXPECT_EQ(made.faults[0].costs.size(), 5U);
  EXPECT_EQ(made.faults[0].hint, "By code?");
  EXPECT_EQ(check_of(made, "game.two").line, 1);
  EXPECT_THAT(to_text(made, {}), HasSubstr("Next: bump.signature (worth up to 12.33 points)"));
}

TEST_F(Diagnosing, GamesThatGoAstrayAlikeShareAFault) {
  lines[2] = R"(int main() { "Start from" show "Goodbye" })";
  step = 0;
  const Report made = report();
  EXPECT_THAT(faults_of(made), ElementsAre(testing::EndsWith(":9.33"), "step-not-called:3:2"));
}

TEST_F(Diagnosing, EachSlipIsShownWithItsCost) {
  prompt = "Start from?";
  total = "Now there are {}!\n";
  farewell = "goodbye\n";
  lines[2] = "int main() { bump show }";
  const Report made = report();
  EXPECT_THAT(faults_of(made), ElementsAre("wrong-text:2:4.33", "missing-end-space:3:3.34",
                                           "wrong-capitals:3:3.33"));
  EXPECT_EQ(made.faults[1].hint, "By message?");
  for (const std::string& text :
       {to_text(made, {.everything = true}), to_gradescope(made, "hidden"), to_junit(made)})
    EXPECT_THAT(
        text, AllOf(HasSubstr("`!` where `.`"), HasSubstr("lacks a space"), HasSubstr("capitals")));
}

TEST_F(Diagnosing, AFunctionThatOnlyPrintsIsNotBlamedForWhatComesLater) {
  ending_of_show = Ending::kLooped;
  farewell = "Start from? ";
  EXPECT_THAT(faults_of(report()), ElementsAre("endless-loop:2:2", testing::EndsWith(":3:9.33")));
}

TEST_F(Diagnosing, FunctionsThatFailThroughOneHelperAreOneFault) {
  lines = {"void bump(int& count) { tidy }", "void show(int count) { tidy }",
           "int main() { bump show }", "void tidy() { x }"};
  bump_fails = {leaves(0, 2, 0)};
  ending_of_show = Ending::kLooped;
  EXPECT_THAT(faults_of(report()), ElementsAre("wrong-value-left:1:4"));
  EXPECT_THAT(report().faults[0].message, HasSubstr("each uses `tidy` (line 4)"));
}

TEST_F(Diagnosing, AGuessIsAFieldAndIsAdmitted) {
  guessed = true;
  ending_of_show = Ending::kLooped;
  EXPECT_THAT(to_json(report()), HasSubstr("\"guessed\": [\n    \"show\"\n"));
  EXPECT_THAT(report().faults[0].message, HasSubstr("was taken for `show`"));
}

TEST_F(Diagnosing, ASelectionKeepsTheCauseAndOnlyItsOwnPoints) {
  bump_fails = {leaves(0, 2, 3)};
  step = 2;
  Report games = report();
  Selection{0, {"game.two"}}.apply_to(games);
  expect_sound(games);
  EXPECT_THAT(faults_of(games), ElementsAre("wrong-value-left:1:3"));
  EXPECT_THAT(to_text(games, {}),
              AllOf(HasSubstr("Next: game.two"), HasSubstr("what it found in `bump.behavior`")));

  Report style = report();
  Selection{3, {}}.apply_to(style);
  EXPECT_THAT(to_text(style, {}),
              AllOf(Not(HasSubstr("Every check passes")), HasSubstr("but 4 others do not")));
  for (Check& check : style.checks) check.status = Status::kSkipped;
  EXPECT_THAT(to_text(style, {}), AllOf(Not(HasSubstr("chose pass")), HasSubstr("do not apply")));
}

TEST_F(Diagnosing, ALongListSaysOnceThatThereIsMore) {
  Report made = report();
  made.checks.back().status = Status::kFail;
  made.faults.push_back({{}, made.checks.back().id, "", {{made.checks.back().id, 0}}});
  made.faults[0].findings.assign(9, {1, "Mend this."});
  EXPECT_THAT(lines_of(to_text(made, {})), Contains(HasSubstr("--all")).Times(1));
}

bool is_wrong_play(const std::string& typed, const std::string& wanted, const std::string& shown) {
  const Screen expected{{"", wanted}, {typed}};
  Messages messages;
  messages.learn_game(expected);
  ComparedRun run{std::make_shared<Reply>(), &expected, {{"", shown}, {typed}}};
  run.comparison = compare_play(expected, run.screen, messages, {}, {});
  settle_own_words({&run}, messages);
  return run.first_wrong() != nullptr;
}

TEST(Echoes, OfEveryAnswerAreWrongPlay) {
  EXPECT_TRUE(is_wrong_play("a b", "a\nb\n", "a b\n"));
  EXPECT_TRUE(is_wrong_play("a b", "a\nb\n", "a b\n\n"));
  EXPECT_TRUE(is_wrong_play("a b", "a\nb\n", "a b"));
  EXPECT_FALSE(is_wrong_play("a b", "a\nb\n", "a \nb\n"));
  EXPECT_FALSE(is_wrong_play("a b", "a b\n", "a b")) << "the solution repeats it too";
}

TEST(EmptyAnswers, AreNotMetByWordsThatWereWorkedOut) {
  const Screen expected{{"", "\n"}, {"ddd d"}};
  Messages messages;
  messages.learn_game(expected);
  const auto is_wrong = [&](const std::string& shown) {
    return !compare_play(expected, {{"", shown}, {"ddd d"}}, messages, {}, wording_in({"\"Done\""}))
                .wrong.empty();
  };
  EXPECT_TRUE(is_wrong("dd\n"));
  EXPECT_FALSE(is_wrong("Done\n"));
  EXPECT_FALSE(is_wrong(""));
}

TEST(LeadingZeros, AreWrongPlayOnlyWhereSomeWereTyped) {
  EXPECT_TRUE(is_wrong_play("007", "7\n", "07\n"));
  EXPECT_TRUE(is_wrong_play("2 000", "2 0\n", "2 00\n"));
  EXPECT_FALSE(is_wrong_play("007", "7\n", " 7\n"));
  EXPECT_FALSE(is_wrong_play("61", "1:1\n", "01:01\n"));
  EXPECT_FALSE(is_wrong_play("05 1", "06\n", "6\n"));
  EXPECT_FALSE(is_wrong_play("05", "It is day 5.\n", "It is day 05.\n"));
}

}  // namespace
}  // namespace coursekit
