// Each rule about code accepts what a person would. tests/*/mistakes.yaml also breaks each one.
#include "base/error.h"
#include "base/pattern.h"
#include "kit/rule_cases.h"

namespace coursekit {
namespace {

// Discs, with other options for one of its rules.
Assignment with_options(const std::string& id, const std::map<std::string, Strings>& options) {
  Assignment assignment = load_assignment("discs");
  ranges::find(assignment.manifest.rules, id, &Rule::id)->options = options;
  validate_rules(assignment.manifest);
  return assignment;
}

TEST(Rules, Prototypes) {
  expect_rule("discs", "prototypes",
              {{"int ask_peg(const int player);", "    int ask_peg(int);", kHolds},
               {"int main()", "void early() {}\nint main()", "defined-before-main: void early"}});
}

TEST(Rules, NoGlobals) {
  expect_rule(
      "discs", "no_globals",
      {spare("enum Turn { FIRST, SECOND };\ntypedef int Count;\nvoid extra() { static int calls; }",
             kHolds),
       spare("#define LIMIT 20", "global-macro: #define LIMIT"),
       spare("enum { LIMIT = 20 };", "global-variable: enum { LIMIT"),
       spare("namespace own { int count; }", "global-variable: namespace own")});
}

TEST(Rules, MainVariables) {
  expect_rule("discs", "main_variables",
              {{"const int MAX_PEGS = 20", "constexpr int MAX_PEGS{20}", kHolds},
               {"const int MAX_DISCS", "int MAX_DISCS", "constant-missing: int main"},
               {"new int[size]", "new int[20]", "array-size-fixed: int* pegs"}});
}

TEST(Rules, OnlyNewWithBracketsMakesAnArray) {
  expect_rule("discs", "main_variables",
              {{"new int[size]", "new int(\"ab\"[size])", "array-not-allocated: int main"},
               {"new int[size]", "new int /* [ */ (size)", "array-not-allocated: int main"},
               {"new int[size]", "new (nothrow) int[size]{}", kHolds}});
  expect_rule("discs", "frees_array",
              {{"delete[] pegs", "delete /* all */ [] pegs", kHolds},
               {"delete[] pegs", "delete &pegs[0]", "delete-without-brackets: delete"}});
}

TEST(Rules, ALabNeedNotAskWhatDiscsAsks) {
  const RuleCase no_array{"new int[size]", "nullptr", kHolds};
  expect_rule(with_options("main_variables", {{"new_array", {"false"}}}), "main_variables",
              {no_array});
  const Assignment plain =
      with_options("setw", {{"function", {"draw_row"}}, {"left", {"no"}}, {"label", {"false"}}});
  expect_rule(plain, "setw",
              {{"cout << left <<", "cout <<", kHolds}, {"setw(INDEX_WIDTH) << ", "", kHolds}});
  EXPECT_EQ(title_of(*ranges::find(plain.manifest.rules, "setw", &Rule::id)),
            "columns are laid out with setw");
  EXPECT_THROW(with_options("main_variables", {{"new_array", {"perhaps"}}}), Error);
}

Assignment with_constructs(const std::map<std::string, Strings>& options) {
  Assignment assignment = load_assignment("discs");
  assignment.manifest.rules.push_back({.id = "constructs", .options = options, .where = "made up"});
  validate_rules(assignment.manifest);
  return assignment;
}

TEST(Rules, ConstructsAreRequiredOfCodeThatRuns) {
  const std::string loop = "while (count < 1 || count > max_pegs)";
  expect_rule(with_constructs({{"requires", {"while in read_peg_count", "setw"}}}), "constructs",
              {{loop, loop, kHolds},
               {loop, "for (; count < 1 || count > max_pegs;) /* while */",
                "construct-missing: int read_peg_count("}});
  expect_rule(
      with_constructs({{"requires", {"recursion"}}}), "constructs",
      {spare("int down(int n) { return n ? down(n - 1) : 0; }", "construct-missing: int main"),
       {"    return -1;", "    return read_number();", kHolds}});
}

TEST(Rules, ConstructsAreForbiddenHoweverTheyAreWritten) {
  const std::string top = "using namespace std;";
  const auto with = [&](const std::string& code, const std::string& finding) {
    return RuleCase{top, "#include <algorithm>\n#include <vector>\n" + top + "\n" + code, finding};
  };
  expect_rule(
      with_constructs({{"forbids", {"goto", "std::sort", "vector", "recursion"}}}), "constructs",
      {with("void sort(int n) { cout << \"goto vector\" << n; }\nvoid f() { sort(1); }", kHolds),
       with("void f(int* a) { std::sort(a, a + 2); }", "construct-forbidden: void f"),
       with("using Row = vector<int>;\nvoid f(Row& row);", "construct-forbidden: void f"),
       with("void f() { again: goto again; }", "construct-forbidden: void f"),
       with("void g();\nvoid f() { g(); }\nvoid g() { f(); }", "construct-forbidden: void f")});
  expect_rule(with_constructs({{"forbids", {"while in draw_pegs"}}}), "constructs",
              {spare("void f() { while (true) {} }", kHolds)});
  EXPECT_THROW(with_constructs({{"forbids", {"while in draw_peg"}}}), Error);
  EXPECT_THROW(with_constructs({{"forbids", {"a while loop"}}}), Error);
  EXPECT_THROW(with_constructs({}), Error);
}

TEST(Rules, WaitOnlyForARuleThatHasTheSameComplaint) {
  Assignment assignment = load_assignment("discs");
  expect_rule(assignment, "frees_array",
              {{"new int[size]", "nullptr", "waits for rule.main_variables"}});
  const RuleCase alone{"new int[size]", "nullptr", "array-not-allocated: int main"};
  expect_rule(with_options("main_variables", {{"new_array", {"false"}}}), "frees_array", {alone});
  std::erase_if(assignment.manifest.rules,
                [](const Rule& rule) { return rule.id == "main_variables"; });
  expect_rule(assignment, "frees_array", {alone});
}

TEST(Rules, AreAllInTheReference) {
  const std::string reference = read_file(in_source("handouts/reference.md"));
  for (const std::string& id : rule_ids()) {
    const auto row = search(reference, R"(\n\| [^|\n]*`)" + id + "`.*");
    ASSERT_TRUE(row) << id;
    for (const RuleOption& option : rule_kind(id).options)
      EXPECT_THAT(row.value_or(Strings(1)).front(), HasSubstr("`" + option.name));
  }
}

TEST(Rules, MainPassesItsConstantsOn) {
  const std::string call = "read_all_discs(pegs, size, MAX_DISCS);";
  expect_rule(
      "discs", "main_variables",
      {{"read_peg_count(MAX_PEGS)", "read_peg_count(20)", "constant-not-passed: const int size"},
       {call, "int most = 10;\n    read_all_discs(pegs, size, most);",
        "constant-not-passed: const int MAX_DISCS"},
       {call, "int most;\n    most = MAX_DISCS;\n    read_all_discs(pegs, size, most);", kHolds},
       {call, call + "\n    draw_row(3, 4, 10);", kHolds},
       {call, "", kHolds}});  // the missing call is another rule's
}

TEST(Rules, FreesArrayCostsOnePointAndNoGame) {
  expect_rule("discs", "frees_array",
              {{"delete[] pegs;\n    return 0;", "return 0;\n    delete[] pegs;",
                "delete-after-return: delete[]"}});
  EXPECT_EQ(check("discs", edit(solution("discs"), "delete[]", "delete")).score(), 99);
}

TEST(Rules, FreesArrayIsLostByAGameThatLeaks) {
  const auto score_with = [](const std::string& ending) {
    return check("discs", edit(solution("discs"), "    delete[] pegs;", ending)).score();
  };
  EXPECT_EQ(score_with("    if (player == 1) return 0;\n    delete[] pegs;"), 99);
  EXPECT_EQ(score_with("    pegs = nullptr;\n    delete[] pegs;"), 99);
  EXPECT_EQ(score_with("    if (pegs == nullptr) return 0;\n    delete[] pegs;"), 100);
}

TEST(Rules, Calls) {
  expect_rule("discs", "calls",
              {{"peg = ask_peg(player);\n    }", "cin >> peg;\n    }", "step-not-called: "},
               {"switch_player(player);", "switch_player;", "step-not-called: int main"}});
}

TEST(Rules, OneFunctionServesBothTestsOfTheEnd) {
  const std::string loop = "while (!all_empty(pegs, size)) {";
  const std::string test = "if (all_empty(pegs, size)) {";
  expect_rule(
      "discs", "calls",
      {{loop, "while (count_discs(pegs, size) > 0) {", "tested-two-ways: while (count_discs"},
       {test, "const int rest = count_discs(pegs, size);\n        if (rest == 0) {",
        "tested-two-ways: const int rest"},
       {test, "const bool over = all_empty(pegs, size);\n        if (over) {", kHolds}});
  const std::string once =
      edit(edit(solution("discs"), loop, "bool over = false;\n    while (!over) {"), test,
           "over = all_empty(pegs, size);\n        if (over) {");
  EXPECT_EQ(check_of(check("discs", once), "rule.calls").status, Status::kPass);
}

TEST(Rules, ConstParameters) {
  expect_rule(
      "discs", "const_parameters",
      {spare("void extra(int a, int b, int c, int d[]) { a++; cin >> b; switch_player(c); "
             "d[0] = 1; }",
             kHolds),
       spare("void extra(int d[]) { remove_discs(d, 0, 1); }", kHolds),
       spare("int extra(int d[]) { return d[0] + count_discs(d, 1); }",
             "parameter-not-const: int extra"),
       spare("int extra(int& a) { return a > 0 ? a : 0; }", "parameter-not-const: int extra")});
}

TEST(Rules, Setw) {
  expect_rule("discs", "setw",
              {{"cout << left <<", "cout.setf(ios::left, ios::adjustfield);\n    cout <<", kHolds},
               {"setw(GAP_WIDTH) << \"\"", "string(GAP_WIDTH, ' ')", "run-of-spaces: "}});
}

TEST(Rules, SetwLaysOutEachColumn) {
  const std::string number = "right << setw(INDEX_WIDTH) << index";
  const std::string marks = "setw(BAR_WIDTH) << string(discs, '%')";
  const std::string gap = "setw(GAP_WIDTH) << \"\"";
  expect_rule(
      "discs", "setw",
      {{number, "(index < 10 ? \" \" : \"\") << index", "padded-by-hand: "},
       {number, "flush;\n    if (index < 10) cout << ' ';\n    cout << index",
        "padded-by-hand: if (index < 10)"},
       {number, "&\" \"[index / 10] << index", "column-without-width: "},
       {marks,
        "flush;\n    for (int i = 0; i < 10; i++) cout << (i < discs ? '%' : ' ');\n    cout",
        "padded-by-hand: for (int i"},
       {gap, "' ' << ' ' << ' ' << ' ' << ' '", "padded-by-hand: "},
       {number, "right;\n    cout.width(2);\n    cout << index", kHolds},
       {number, "setw(2) << setfill(' ') << right << to_string(index)", kHolds},
       {marks + " << " + gap, "setw(15) << string(discs, '%')", kHolds},
       {marks, "setw(10) << (discs == 0 ? \" \" : string(discs, '%'))", kHolds},
       {marks, "setfill('%') << setw(discs) << \"\" << setfill(' ') << setw(10 - discs) << \"\"",
        kHolds},
       {number,
        "right;\n    ostringstream label;\n    label << index;\n    cout << setw(2) << label.str()",
        kHolds},
       {marks,
        "setw(10);\n    if (discs > 0) cout << string(discs, '%');\n    else cout << ' ';\n    "
        "cout",
        kHolds},
       {gap, "flush;\n    char blank = ' ';\n    for (int i = 0; i < 5; i++) cout << blank",
        "padded-by-hand: for (int i"},
       {gap, "setw(4) << ' ' << ' '", kHolds}});
}

TEST(Rules, IndentationBlamesWhatDiffersFromTheFilesHabit) {
  const RuleCase change =
      spare("void extra(int a)\n{\n    a++;\n        a--;\n        a--;\n}", "not-aligned");
  const std::string source = edit(solution("discs"), change.from, change.to);
  const Report report = check("discs", source);
  const Check& result = check_of(report, "rule.indentation");
  EXPECT_EQ(result.findings.size(), 2U);
  EXPECT_EQ(result.line, std::ssize(lines_of(source)) - 2);
}

TEST(Rules, Indentation) {
  expect_rule(
      "discs", "indentation",
      {spare("void extra(int a)\n  {\n  if (a)\n    {\n    a++;\n    }\n  }", kHolds),
       spare(
           "void extra(int a) {\n  if (a) {\n    a++;\n    } else if (!a) {\n    a--;\n    }\n  }",
           kHolds),
       spare("void extra(int a)\n{   a++;\n    a--;\n\ta++;\n}", kHolds),
       spare("void extra(int a) {\n  if (a &&\n      a > 1) {\n    a++;\n  }\n  else\n  if (a)\n   "
             " a--;\n}",
             kHolds),
       spare("void extra(int a) {\n\tif (a) {\n\t\ta++;\n\t} else\n\t\ta--;\n\t\ta *= 2;\n}",
             "outside-bare-body: a *= 2"),
       spare("void extra(int a) {\n\tif (a) {\n\t\ta++;\n\t}\n\t\ta *= 2;\n\ta++;\n}",
             "not-aligned: a *= 2"),
       spare("void extra(int a) {\n  if (a)\n  a++;\n}", "body-not-indented: a++"),
       spare("void extra(int a) {\n  a++;\n     a++;\n  a++;\n}", "not-aligned: a++")});
}

TEST(Rules, TemplateKept) {
  expect_rule("discs", "template_kept",
              {{"#include <iomanip>", "#  include<iomanip>  // setw", kHolds},
               {"#include <iomanip>", "// #include <iomanip>\n#include <bits/stdc++.h>",
                "starter-line-removed"}});
}

TEST(Rules, NamedConstant) {
  const std::string constant = "const int STARTING_PILE = 23;";
  expect_rule("gameof23", "named_constant",
              {{constant, "enum { STARTING_PILE = 23 };", kHolds},
               {constant, "constexpr int STARTING_PILE{23};", kHolds},
               {constant, "const int STARTING_PILE = 20 + 3;", kHolds},
               {"while (left > 0)", "left = 23;\n    while (left > 0)",
                "named-constant-unused: left = 23"}});
}

TEST(Rules, NamedConstantThatIsNotUsedYetAccusesNoNumber) {
  const std::string source =
      "#include <iostream>\nconst int PILE = 23;\nint main() { std::cout << \"Hello\\n\"; }\n";
  EXPECT_EQ(check_of(check("gameof23", source), "rule.named_constant").message,
            "Line 2: Your program does not use the constant of line 2 yet.");
}

TEST(Rules, NamedConstantWaitsForAGameThatShowsItsStart) {
  const std::string source =
      "#include <iostream>\nconst int PILE = 23;\nint main() { std::cout << (PILE >= 23); }\n";
  EXPECT_EQ(check_of(check("gameof23", source), "rule.named_constant").status, Status::kBlocked);
}

TEST(Rules, NamedConstantInAnySpelling) {
  const std::string constant = "const int STARTING_PILE = 23;";
  expect_rule("gameof23", "named_constant",
              {{constant, "const unsigned STARTING_PILE{23u};", kHolds},
               {constant, "const int STARTING_PILE{20 + 3};", kHolds},
               {constant, "#define STARTING_PILE (20 + 3)", kHolds}});
  const std::string macro = edit(solution("gameof23"), constant, "#define count 23");
  EXPECT_EQ(check("gameof23", edit(macro, "STARTING_PILE", "count")).score(), 100);
}

TEST(Rules, NamedConstantReachesTheOpeningAndIsBlamedForNothingElse) {
  expect_rule("gameof23", "named_constant",
              {{"number: \" << left", "number: 23\"", "named-constant-unused: cout << \"Current"},
               {"game of 23!\"", "game of \" << STARTING_PILE << \"!\"", kHolds},
               {"Let's play the game of 23!", "Toothpicks: 23, the game", kHolds},
               {"MAX_MOVE + 1", "MAX_MOVE + 2", kHolds},
               {"left = STARTING_PILE", "left = STARTING_PILE - 4", kHolds}});
}

TEST(Rules, Names) {
  expect_rule("gameof23", "names",
              {spare("void extra() {\n  for (int i = 0; i < 2; i++) {}\n  int k = 0;\n  while (k < "
                     "2) k++;\n}",
                     kHolds),
               spare("void extra(int n) {}", "one-letter-name: void extra")});
}

TEST(Rules, BlankLines) {
  std::string steps;
  for (int line = 0; line < 25; ++line) steps += "  cout << 1;\n";
  expect_rule("gameof23", "blank_lines",
              {spare("void extra() {\n" + steps + "}", kHolds),
               spare("void extra() {\n" + steps + "  return;\n}", "long-block: void extra")});
}

TEST(Rules, DoNotNagAboutWhatIsNotWritten) {
  const Report report = check("discs", starter("discs"));
  EXPECT_THAT(with_status(report, Status::kFail, "rule."),
              ElementsAre("rule.header", "rule.main_variables"));
}

}  // namespace
}  // namespace coursekit
