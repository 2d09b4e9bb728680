// A student watches their own code go wrong: `trace`, `run`, and the values at a crash.
#include <nlohmann/json.hpp>

#include "kit/browser.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

using nlohmann::json;

class Tracing : public InFolder {
 protected:
  Finished on(const std::string& source, Strings arguments, const Strings& variables = {}) const {
    write_file(file, source);
    arguments.insert(arguments.begin() + 1, file);
    Finished finished = kit(arguments, variables);
    EXPECT_EQ(read_file(file), source);
    return finished;
  }

  json steps_of(const std::string& source, Strings more = {}, const Strings& variables = {}) const {
    more.insert(more.begin(), {"trace", "--format", "json"});
    const Finished finished = on(source, more, variables);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return json::parse(finished.out);
  }

  static std::string wrong_line(const json& trace, const std::string& source) {
    return trim(lines_of(source).at(
        trace.at("steps").at(trace.at("wrong_step").get<size_t>()).at("line").get<size_t>() - 1));
  }

  // With this on its input, and both streams together.
  Finished typing(const std::string& input, const std::string& source,
                  const std::string& arguments) const {
    write_file(file, source);
    write_file(at("typed"), input);
    return run_in(
        at(""), {"sh", "-c", "\"$0\" " + arguments + " < typed 2>&1", in_build("tools/coursekit")});
  }

  const fs::path file = at("discs.cpp");
  const std::string right = solution("discs");
  const std::string by_value = replace_all(right, "int& player", "int player");
  const std::string overrun = edit_in(right, "show_largest", "i < size", "i <= size");
};

TEST_F(Tracing, AWrongValueIsFollowedVariableByVariable) {
  const std::string source = edit_in(right, "show_largest", "int largest = 0;", "int largest;");
  for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
    const json trace = steps_of(edit(source, "pegs[i] > largest", "i == 0 || pegs[i] < largest"),
                                {"--call", "show_largest({3, 2, 8}, 3)"}, {compiler});
    Strings values;
    for (const json& step : trace.at("steps")) {
      if (has(step.at("changed"), "largest")) values.push_back(step.at("values").at("largest"));
    }
    EXPECT_THAT(values, ElementsAre("?", "3", "2"));
    EXPECT_EQ(trace.at("steps").at(0).at("values"), json({{"pegs", "{3, 2, 8}"}, {"size", "3"}}));
    EXPECT_TRUE(trace.at("wrong_step").is_null());
  }
  const std::string adds = edit(right, "pegs[peg] -= discs", "pegs[peg] += discs");
  EXPECT_EQ(wrong_line(steps_of(adds), adds), "pegs[peg] += discs;");
}

TEST_F(Tracing, ACopyAndAReferenceAreToldApart) {
  EXPECT_THAT(on(by_value, {"trace"}).out,
              AllOf(HasSubstr("player = 1, a copy"), HasSubstr("only the copy `player` changes"),
                    testing::ContainsRegex("passed\\s+by\\s+value")));
  EXPECT_THAT(
      on(right, {"trace", "--call", "read_all_discs({?, ?}, 2, 10)", "--typing", "4 5"}).out,
      AllOf(HasSubstr("which is the test's `pegs[1]` itself"), HasSubstr("typed «5»"),
            HasSubstr("{4, 5}"), HasSubstr("It ran to its end.")));
}

TEST_F(Tracing, AnOverrunEndsWithItsCallsAndTheirValues) {
  const std::string table = on(overrun, {"trace"}).out;
  EXPECT_THAT(
      table, AllOf(HasSubstr("i <= size; i++) {              3  true\n       ^^^ This is the line"),
                   testing::ContainsRegex("reads\\s+element\\s+3\\s+of"), HasSubstr("i=3")));
  for (const std::string& line : lines_of(table)) EXPECT_LE(display_width(line), 80U) << line;

  // Each sanitizer, and a signal; on the heap and on the stack.
  for (const auto& [source, value] :
       Files{{overrun, "i=3"},
             {edit(right, "total += pegs[i];", "total += size / i;"), "i=0"},

             {edit_in(right, "show_statistics", "cout << endl;",
                      "int two[2] = {5, 6};\n    show_largest(two, 3);"),
              "i=2"},
             {edit(right, "pegs[peg] -= discs;",
                   "int* lost = nullptr;\n    *lost = pegs[peg] - discs;"),
              "lost=nullptr"}}) {
    EXPECT_THAT(to_text(check("discs", source, {"--isolate", "bubblewrap"}), {}),
                AllOf(HasSubstr("calls     in "), HasSubstr(value), HasSubstr("  >  ")));
  }
}

TEST_F(Tracing, AReferencePastTheEndIsNoOrdinaryElement) {
  EXPECT_THAT(on(edit_in(right, "read_all_discs", "i < size", "i <= size"), {"trace"}).out,
              HasSubstr("read_peg_discs((outside any array), 3, 10)"));
}

TEST_F(Tracing, ABlocksLastChangeAndADeletedArrayAreShown) {
  const std::string source =
      edit(edit(right, "total += pegs[i];", "int one = 1;\n        one = pegs[i] + 100;"),
           "    draw_pegs(pegs, size);", "    delete[] pegs;\n    draw_pegs(pegs, size);");
  EXPECT_THAT(on(source, {"trace", "--call", "count_discs({3}, 1)"}).out,
              testing::ContainsRegex("one = pegs.i. . 100; +103"));
  EXPECT_THAT(on(source, {"trace", "--typing", "1 1"}).out,
              AllOf(HasSubstr("pegs = (deleted), "), Not(HasSubstr("outside any array"))));
}

TEST_F(Tracing, AnEndlessLoopIsFoldedAndExplained) {
  const std::string source = edit_in(right, "show_largest", "i++", "i *= 1");
  const std::string table = on(source, {"trace"}).out;
  EXPECT_THAT(table,
              AllOf(HasSubstr("more rounds of this loop"), HasSubstr("past the limit on steps"),
                    HasSubstr("still running"), HasSubstr("i=0")));
  EXPECT_LT(lines_of(table).size(), 40U);
  EXPECT_THAT(wrong_line(steps_of(source), source), HasSubstr("i *= 1"));
}

TEST_F(Tracing, AGameStopsAtItsMistakeAndPassesOverRightFunctions) {
  const std::string source = edit_in(right, "main", "(pegs, peg, discs);", "(pegs, discs, peg);");
  EXPECT_EQ(wrong_line(steps_of(source), source), "remove_discs(pegs, discs, peg);");
  EXPECT_THAT(on(source, {"trace"}).out,
              AllOf(HasSubstr("calls draw_pegs({1}, 1), which passes its tests"),
                    Not(HasSubstr("in draw_row"))));
}

TEST_F(Tracing, ProbesChangeNothingThatAProgramDoes) {
  const std::string unusual = R"(#include <iostream>
#include <string>
#include <vector>
#define FOREVER while (true)
using namespace std;
unsigned turns = 7;
double half(long n) { return n / 2.0; }
int main() {
  vector<int> all{1, 2};
  string name = "Ann";
  char letters[] = "ab";
  for (int one : all) cout << one;
  for (;;) if (turns-- < 6) break; else continue;
  FOREVER { break; }
  do turns++; while (turns < 7);
  if (int rest = turns % 2) cout << rest; else if (turns) cout << "no";
  switch (turns) { case 7: int late; late = 1; cout << late; [[fallthrough]]; default: cout << name; }
  try { throw 1; } catch (int thrown) { cout << thrown << letters; }
  auto twice = [&](int n) { return 2 * n; };
  while (false);
  cout << twice(2) << half(3);
})";
  for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
    const json trace = steps_of(unusual, {"--call", "main"}, {compiler});
    std::string screen;
    for (const json& step : trace.at("steps")) screen += step.value("screen", "");
    EXPECT_EQ(screen, "1211Ann1ab41.5");
    EXPECT_EQ(
        trace.at("steps").back().at("values"),
        json({{"turns", "7"}, {"all", "{1, 2}"}, {"name", "\"Ann\""}, {"letters", "\"ab\""}}));
  }
  for (const char* name : {"modern", "doxygen", "stdio_static"}) {
    const Finished finished = on(read_file(fixture("programs") / (std::string(name) + ".cpp")),
                                 {"trace", "--typing", "1 1 0 1"});
    EXPECT_THAT(finished.out, AllOf(HasSubstr("Player 2 wins"), HasSubstr("It ran to its end.")))
        << name << finished.err;
  }
}

TEST_F(Tracing, SaysWhyThereIsNothingToFollow) {
  expect_refusal(on(right, {"trace"}), "every check passes");
  expect_refusal(on(starter("discs"), {"trace"}), "is not written yet");
  expect_refusal(on(edit(right, "delete[] pegs;", ""), {"trace"}), "no run to follow");
  for (const auto& [call, words] : Files{{"draw_peg({1}, 1)", "Did you mean `draw_pegs`?"},
                                         {"draw_pegs(1, 1)", "in braces"},
                                         {"draw_pegs({1})", "takes 2 arguments"},
                                         {"ask_peg(1.5)", "is no value for `player`"},
                                         {"ask_peg(1", "cannot read"}})
    expect_refusal(on(right, {"trace", "--call", call}), words);
  const Finished broken =
      on(edit(right, "return 0;", "return 0"), {"trace", "--call", "ask_peg(1)"});
  EXPECT_EQ(broken.status, 1);
  EXPECT_THAT(broken.err, HasSubstr("does not compile"));
  EXPECT_THAT(
      on(replace_all(right, "show_largest", "most"), {"trace", "--call", "show_largest({4}, 1)"})
          .out,
      HasSubstr("The call `most({4}, 1)`"));
}

TEST_F(Tracing, ThePageStepsBothWays) {
  write_file(at("copy.html"), on(by_value, {"trace", "--format", "html"}).out);
  write_file(at("shared.html"),
             on(right, {"trace", "--format", "html", "--only", "switch_player"}).out);
  Browser browser(at(""));
  const std::string boxes =
      "[...document.querySelectorAll('.box')].map(box => box.textContent).join(' ')";
  browser.open(at("copy.html"));
  EXPECT_EQ(browser.ask(boxes), "1 1");
  browser.type("w");
  EXPECT_EQ(browser.ask(boxes), "1 2");
  EXPECT_THAT(browser.ask("story.textContent + document.querySelector('.current').textContent + "
                          "explanation.hidden"),
              AllOf(HasSubstr("Only the copy"), HasSubstr("player = 2;false")));
  browser.ask("back.click()");
  EXPECT_EQ(browser.ask(boxes), "1 1");

  browser.send("Emulation.setDeviceMetricsOverride",
               {{"width", 390}, {"height", 800}, {"deviceScaleFactor", 1}, {"mobile", false}});
  browser.open(at("shared.html"));
  browser.press("ArrowDown");
  browser.press("ArrowDown");
  EXPECT_EQ(browser.ask(boxes), "2");
  EXPECT_THAT(browser.ask("stack.innerText + (document.documentElement.scrollWidth <= 390)"),
              AllOf(HasSubstr("is the test's player itself"), testing::EndsWith("true")));
}

TEST_F(Tracing, GdbStopsAtTheFirstLineWithTheInputReady) {
  const std::string source = edit(right, "count < 1", "count < 0");
  EXPECT_THAT(
      typing("finish\n", source, "trace --gdb --call 'read_peg_count(9)' --typing '10 4'").out,
      AllOf(HasSubstr("read_peg_count (max_pegs=9)"), HasSubstr("cout << \"How many pegs"),
            HasSubstr("Value returned is $1 = 4")));
  EXPECT_THAT(typing("print *pegs@3\n", overrun, "trace --gdb").out,
              testing::ContainsRegex("\\$1 = \\{[0-9]+, [0-9]+, [0-9]+\\}"));
}

TEST_F(Tracing, RunPlaysTheProgramAndExplainsItsCrash) {
  const Finished played = typing("1\n1\n0\n1\n", right, "run");
  EXPECT_EQ(played.status, 0);
  EXPECT_THAT(played.out, testing::EndsWith("Player 2 wins.\n"));
  const Finished crashed = typing("2\n4 5\n", overrun, "run");
  EXPECT_EQ(crashed.status, 1);
  EXPECT_THAT(crashed.out, AllOf(HasSubstr("reads element 2 of an array of 2"),
                                 HasSubstr("pegs={4, 5}"), HasSubstr("called by main")));
  EXPECT_THAT(typing("1\n1\n", edit_in(right, "show_largest", "i++", "i *= 1"), "run").out,
              HasSubstr("still running"));
  EXPECT_THAT(typing("1\n", right, "run").out, HasSubstr("The input ended while"));
}

}  // namespace
}  // namespace coursekit
