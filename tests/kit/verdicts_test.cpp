// Which function is which, and who is blamed. tests/*/mistakes.yaml holds the single mistakes.
#include "base/pattern.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

std::string program(const char* name) {
  return read_file(fixture("programs") / name);
}

std::string name_for(const Report& report, const std::string& id) {
  return ranges::find(report.functions, id, &RolePlayer::role)->function;
}

// The solution with names that say nothing, and so no marker either.
std::string anonymous(std::string source) {
  int serial = 0;
  for (const auto& [id, name, guessed] : check("discs", solution("discs")).functions) {
    replace_matches(source, "\\b" + id + "\\b", fmt::format("f{}", serial++), true);
  }
  return source;
}

std::string without_definition(std::string source, const std::string& name) {
  EXPECT_TRUE(
      replace_matches(source, "(?s)\\n\\w+ " + name + "\\([^;{]*\\{.*?\\n\\}\\n", "\n", false));
  return source;
}

TEST(Verdicts, AFirstTry) {
  const Report report = check("discs", program("first_try.cpp"));
  EXPECT_THAT(
      with_status(report, Status::kMissing),
      ElementsAre("read_peg_discs.signature", "read_peg_discs.behavior", "read_peg_discs.output"));
  EXPECT_EQ(name_for(report, "read_all_discs"), "procedure");
  EXPECT_EQ(name_for(report, "show_smallest"), "display_b");
  EXPECT_THAT(failed_functions(report),
              UnorderedElementsAre(
                  "draw_pegs.signature", "show_statistics.signature", "show_smallest.signature",
                  "show_largest.signature", "show_average.signature", "show_smallest.behavior",
                  "announce_winner.behavior", "show_average.output", "read_move.behavior"));
  EXPECT_THAT(with_status(report, Status::kBlocked),
              ElementsAre("announce_winner.output", "rule.calls"));
  EXPECT_THAT(check_of(report, "read_move.behavior").message,
              HasSubstr("line 141 reads element 3 of an array of 3"));
  EXPECT_THAT(with_status(report, Status::kFail, "rule."),
              UnorderedElementsAre("rule.header", "rule.no_globals", "rule.frees_array",
                                   "rule.const_parameters", "rule.setw", "rule.function_comments",
                                   "rule.parameter_comments", "rule.variable_comments"));
}

TEST(Verdicts, AreTheSameWithClangOrInTheSandbox) {
  const std::string source = program("first_try.cpp");
  const std::string usual = to_json(check("discs", source));
  EXPECT_EQ(to_json(check("discs", source, {}, {"CXX=clang++"})), usual);
  EXPECT_EQ(to_json(check("discs", source, {"--isolate", "bubblewrap"})), usual);
  EXPECT_EQ(to_json(check("discs", source, {},
                          {"GTEST_REPEAT=0", "GTEST_FILTER=x", "GTEST_TOTAL_SHARDS=9",
                           "GTEST_SHARD_INDEX=8"})),
            usual);
}

TEST(Verdicts, RightProgramsPassInAnyStyle) {
  for (const char* name : {"stdio_static.cpp", "modern.cpp", "doxygen.cpp"}) {
    for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
      for (const Check& result : check("discs", program(name), {}, {compiler}).checks) {
        EXPECT_TRUE(result.status == Status::kPass || result.id.aspect == Aspect::kRule)
            << name << " " << result.id << ": " << result.message;
      }
    }
  }
  EXPECT_EQ(check("discs", program("doxygen.cpp")).score(), 100);
}

TEST(Verdicts, TheLabMayHaveAnyStructure) {
  const std::string in_main = program("all_in_main.cpp");
  const std::string stubs =
      starter("gameof23").substr(starter("gameof23").find("// [is_valid_move]"));
  const std::string own_design =
      "void computer_move(int& pile, int last) { pile -= last; }\nint twice(int pile) { return 2 * "
      "pile; }\n";
  for (const std::string& source : {in_main, in_main + stubs, in_main + own_design}) {
    const Report report = check("gameof23", source);
    EXPECT_EQ(report.score(), 100);
    EXPECT_FALSE(report.needs_work());
    EXPECT_EQ(with_status(report, Status::kSkipped).size(), 12U);
  }
}

TEST(Verdicts, FaultyFunctionsAreFoundWithoutTheirNames) {
  std::string source = edit_in(solution("discs"), "show_largest", "i = 0", "i = 1");
  source = edit_in(source, "remove_discs", "-=", "+=");
  source = edit_in(source, "all_empty", "==", "!=");
  source = edit_in(source, "draw_row", "100.0", "100");
  source = edit_in(source, "ask_discs", "read_number()", "read_number() + 1");
  const Report report = check("discs", anonymous(source));
  EXPECT_THAT(failed_functions(report),
              ElementsAre("draw_row.behavior", "show_largest.behavior", "all_empty.behavior",
                          "ask_discs.behavior", "remove_discs.behavior"));
  EXPECT_THAT(with_status(report, Status::kMissing), IsEmpty());
  for (const char* caller :
       {"draw_pegs.behavior", "show_statistics.behavior", "read_move.behavior"})
    EXPECT_EQ(check_of(report, caller).status, Status::kPass);
}

TEST(Verdicts, ACallerIsNotExcusedByItsFaultyHelper) {
  const std::string source = edit_in(solution("discs"), "draw_row", "100.0", "100");
  const Report report =
      check("discs", edit_in(source, "draw_pegs", "pegs[i], total", "pegs[i], size"));
  EXPECT_EQ(check_of(report, "draw_pegs.behavior").score, 0);

  const std::string slip = edit_in(solution("discs"), "draw_row", "setw(GAP_WIDTH)", "setw(4)");
  EXPECT_THAT(
      failed_functions(check("discs", edit_in(slip, "draw_pegs", "}\n    cout << endl;", "}"))),
      ElementsAre("draw_row.output", "draw_pegs.output"));
}

TEST(Verdicts, AHelperIsNotTakenForAFunctionThatIsMissing) {
  std::string source = solution("discs");
  source = without_definition(without_definition(source, "all_empty"), "switch_player");
  source += "// [switch_player]\nvoid print_marks(int count) { cout << string(count, '%'); }\n";
  const Report report =
      check("discs", anonymous(edit_in(edit(source, "int main", "void print_marks(int);\nint main"),
                                       "draw_row", "cout", "print_marks(0); cout")));
  EXPECT_EQ(name_for(report, "all_empty"), "");
  EXPECT_EQ(name_for(report, "switch_player"), "");
  EXPECT_THAT(failed_functions(report), IsEmpty());
}

TEST(Verdicts, SaysWhichMarkerToAddWhenItCannotTell) {
  const std::string twins =
      "void one(int a[], int b, int c) { a[b] = c; }\nvoid two(int a[], int b, int c) { a[b] += c; "
      "}\n";
  const Report unsure = check("discs", twins + "int main() {}\n");
  EXPECT_THAT(check_of(unsure, "remove_discs.signature").message,
              AllOf(HasSubstr("`one` or `two`"), HasSubstr("// [remove_discs]")));
  const Report told =
      check("discs", edit(twins, "void two", "// [remove_discs]\nvoid two") + "int main() {}\n");
  EXPECT_EQ(name_for(told, "remove_discs"), "two");
}

TEST(Verdicts, ACompileErrorReachesTheReport) {
  const std::string source = edit(solution("discs"), "int player = 1; ", "\tint player = 1 //!\n");
  for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
    const Report report = check("discs", source, {}, {compiler});
    const CompileError said = report.compile_error.value_or(CompileError{});
    EXPECT_EQ(said.explanation, "A `;` is missing after `1`.") << said.compiler_said;
    EXPECT_EQ(said.line, std::ssize(lines_of(source.substr(0, source.find("//!")))));
    EXPECT_EQ(report.score(), 0);
  }
}

TEST(Verdicts, ACurlyQuoteFromWindowsIsNamedAtTheEndOfALongFile) {
  const Report report = check("discs", solution("discs") + "const char* last = \x93hi\x94;\n");
  EXPECT_THAT(report.faults.at(0).message, HasSubstr("a curly quote (“)"));
}

TEST(Verdicts, AWordInACommentChangesNothing) {
  const std::string source =
      edit_in(solution("discs"), "count_discs", "int total = 0;", "int total /* not static */;");
  EXPECT_EQ(check("discs", source).faults.at(0).code, Code::kStartsUnset);
}

TEST(Verdicts, AFileThatDoesNotLinkIsStillTested) {
  std::string source = without_definition(solution("discs"), "draw_row");
  source =
      edit_in(source, "switch_player", "if (", "extern int nowhere();\n    nowhere();\n    if (");
  const Report report = check("discs", source);
  EXPECT_FALSE(report.compile_error);
  EXPECT_EQ(check_of(report, "draw_row.behavior").status, Status::kMissing);
  EXPECT_EQ(check_of(report, "draw_pegs.behavior").status, Status::kPass);
  EXPECT_EQ(check_of(report, "show_average.output").status, Status::kPass);
  EXPECT_THAT(failed_functions(report), ElementsAre("switch_player.behavior"));
  EXPECT_EQ(
      check_of(check("discs", without_definition(solution("discs"), "main")), "read_move.behavior")
          .status,
      Status::kPass);
}

TEST(Verdicts, WrongSignaturesAreExplained) {
  struct Case {
    const char* source;
    const char* id;
    const char* words;
    Status behavior;
  };
  for (const Case& wrong : {
           Case{"void switch_player(int who) { who = 3 - who; }", "switch_player",
                "`who` is passed by value", Status::kFail},
           Case{"void switch_player(int* who) { *who = 3 - *who; }", "switch_player",
                "`who` is a pointer", Status::kPass},
           Case{"int all_empty(const int a[], int n) { while (n--) if (a[n]) return 0; return 1; }",
                "all_empty", "should return a `bool`", Status::kPass},
           Case{"void remove_discs(int a[], int& k, int d) { a[k] -= d; }", "remove_discs",
                "`k` is passed by reference", Status::kPass},
           Case{"void remove_discs(int a[], int d, int k) { a[k] -= d; }", "remove_discs",
                "another order", Status::kPass},
           Case{"void remove_discs(int k, int d, int a[]) { a[k] -= d; }", "remove_discs",
                "another order", Status::kPass},
           Case{"void remove_discs(vector<int>& a, int k, int d) { a[k] -= d; }", "remove_discs",
                "is a `vector`", Status::kPass},
           Case{"void read_peg_discs(int a[], int k, int most) { a[k] = most; }", "read_peg_discs",
                "should be one value", Status::kBlocked},
           Case{"void remove_discs(int& a, int d) { a -= d; }", "remove_discs",
                "takes 2 parameters, but should take 3", Status::kBlocked},
       }) {
    const Report report =
        check("discs", fmt::format("#include <vector>\nusing namespace std;\n{}\nint main() {{}}\n",
                                   wrong.source));
    EXPECT_THAT(check_of(report, fmt::format("{}.signature", wrong.id)).message,
                HasSubstr(wrong.words));
    EXPECT_EQ(check_of(report, fmt::format("{}.behavior", wrong.id)).status, wrong.behavior)
        << wrong.source;
  }
}

TEST(Verdicts, AFunctionMayRelyOnTheFormatThatAnotherLeaves) {
  const std::string relies = edit_in(solution("discs"), "show_average", "fixed << ", "");
  EXPECT_EQ(check("discs", relies).score(), 100);
  EXPECT_THAT(failed_functions(check("discs", without_definition(relies, "main"))), IsEmpty());
  EXPECT_THAT(failed_functions(check(
                  "discs", edit_in(relies, "draw_row", "<< endl", "<< defaultfloat << endl"))),
              ElementsAre("show_average.output"));
}

TEST(Verdicts, AGameGoneAstrayIsHeldAgainstNoOtherFunction) {
  for (const auto& [from, to, id] : std::vector<std::array<std::string, 3>>{
           {"answer <= 0 ||", "answer < 0 ||",
            "read_peg_count.behavior"},  // so no row sets `fixed`
           {"i = 0; i < count; i++) paintOne", "i = 1; i < count; i++) paintOne",
            "draw_pegs.behavior"},
           {"cin >> where;", "", "ask_peg.behavior"}}) {
    EXPECT_THAT(failed_functions(check("discs", edit(program("doxygen.cpp"), from, to))),
                ElementsAre(id));
  }
}

TEST(Verdicts, OneSlipCostsAtMostFivePoints) {
  for (const auto& [name, from, to] : std::vector<std::array<std::string, 3>>{
           {"discs", "Which peg would you like to play? \"", "Which peg? \" << endl"},
           {"discs", "\"Peg \" << right", "\"peg\" << right"},
           {"discs", "string(discs, '%')", "string(discs, '*')"},
           {"discs", "\"%)\" << endl", "\")\""},
           {"discs", "    delete[]", "    cout << \"Thanks for playing!\" << endl;\n    delete[]"},
           {"discs", "    int peg = 0; ",
            "    cout << \"player is \" << player << endl;\n        int peg = 0; "},
           {"gameof23", "\"'s move: \"", "\"s Move:\""},
           {"gameof23", "\" loses!\"", "\" loses!  \""},
           {"gameof23", "\" Try again:\"", "\"\\nTry again: \""},
           {"gameof23", "<< taken << endl", "<< taken"},
           {"gameof23", "    }\n    cout << string(DIVIDER_WIDTH, '-') << endl;", "    }"},
           {"gameof23", "Let's play the game of 23!", "Lets play 23"}}) {
    const Report report = check(name, edit(solution(name), from, to));
    EXPECT_THAT(with_status(report, Status::kFail, "game."), ElementsAre("game.exact_text")) << to;
    EXPECT_THAT(report.score(), AllOf(testing::Ge(95), testing::Lt(100))) << to;
    EXPECT_LE(failed_functions(report).size(), 1U) << to;
  }
}

}  // namespace
}  // namespace coursekit
