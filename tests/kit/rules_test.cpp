// Each rule accepts what a person would. tests/*/mistakes.yaml also breaks each one.
#include "rules/rules.h"

#include "base/pattern.h"
#include "kit/testing.h"
#include "match/match.h"
#include "program/program.h"
#include "rules/commentary.h"

namespace coursekit {
namespace {

struct Case {
  std::string from;
  std::string to;
  Status status;
};

constexpr Status kHolds = Status::kPass;
constexpr Status kBroken = Status::kFail;

// Only the file is parsed. Each function here has the name of its role, so none need be run to
// match it.
RuleResult result_of(const Assignment& assignment, const std::string& rule,
                     const std::string& source) {
  const Manifest& manifest = assignment.manifest;
  const Program program(source, Isolation::kNone, assignment.surroundings);
  const Outline& outline = program.outline();
  EXPECT_FALSE(outline.tree.has_errors) << source;
  const Matches matches =
      match_roles(assignment, outline, [&](RoleId role, const Binding& binding) {
        return manifest.role_names().at(role.number()) == outline.functions[binding.function].name
                   ? TestResult::kPassesExactly
                   : TestResult::kFails;
      });
  const ChangedConstant constant =
      rule == "named_constant" ? change_constant(assignment, program) : ChangedConstant{};
  return check_rule({assignment, outline, matches, constant},
                    *ranges::find(manifest.rules, rule, &Rule::id));
}

void expect_rule(const std::string& name, const std::string& rule, const std::vector<Case>& cases) {
  const Assignment assignment = load_assignment(name);
  for (const Case& change : cases) {
    const RuleResult result =
        result_of(assignment, rule, edit(solution(name), change.from, change.to));
    EXPECT_EQ(result.findings.empty() ? kHolds : kBroken, change.status) << change.to;
    EXPECT_FALSE(result.blocked_by) << change.to;
  }
}

// A function of the student's own, added at the end.
Case spare(const std::string& code, Status status) {
  return {"    return -1;\n}\n", "    return -1;\n}\n\n" + code + "\n", status};
}

TEST(Rules, Header) {
  expect_rule("discs", "header",
              {{"// Created by:", "// AUTHOR :", kHolds},
               {"// Created by: the", "// Written by the", kHolds},
               {"// Synopsis: ", "// Synopsis:\n//   ", kHolds},
               {"Created by: the coursekit authors", "Created by:", kBroken},
               {"// Last Modified: 2026-12-25\n", "", kBroken}});
}

TEST(Rules, Prototypes) {
  expect_rule("discs", "prototypes",
              {{"int ask_peg(const int player);", "    int ask_peg(int);", kHolds},
               {"int main()", "void early() {}\nint main()", kBroken}});
}

TEST(Rules, FunctionComments) {
  expect_rule("discs", "function_comments",
              {spare("void extra()  // beside\n{\n}", kHolds),
               spare("void extra()\n/* before the brace */\n{\n}", kHolds),
               spare("// Draw the pegs.\nvoid extra() {}", kHolds),
               spare("// ------\nvoid extra() {}", kBroken),
               spare(starter("discs").substr(starter("discs").find("// [switch_player]")) +
                         "void extra() {}",
                     kBroken)});
}

TEST(Rules, ParameterComments) {
  expect_rule("discs", "parameter_comments",
              {spare("/** @param Width how wide */\nvoid extra(int width) {}", kHolds),
               spare("void extra(int a,  // one\n           int b)  // other\n{}", kHolds),
               spare("void extra(int a,  // one\n           int b)\n{}", kBroken),
               spare("// Uses the widths.\nvoid extra(int width, int) {}", kBroken)});
}

TEST(Rules, VariableComments) {
  expect_rule("discs", "variable_comments",
              {spare("void extra() {\n  // the corner\n  int x = 0;\n  int y = 0;\n}", kHolds),
               spare("void extra() {\n  int i;\n  for (i = 0; i < 2; i++) {}\n}", kHolds),
               spare("void extra() {\n  int x = 0;  // across\n  int y = 0;\n}", kBroken)});
}

TEST(Rules, TellCodeFromProse) {
  for (const std::string code :
       {"// cout << left << endl;", "// int ask(const int player)",
        " * void draw(int row[], int n);", "/* total += row[i]; */",
        "//for (int i = 0; i < n; i++) {", "// } else {", "// i++;",
        "// cout << \"it is your turn\"", "// show(row, 2);", "// return 0;", "// #include <cmath>",
        "// if (left > 0)", "// string name;", "// delete[] row;", "// int main()"})
    EXPECT_EQ(without_code(code), "") << code;
  for (const std::string prose :
       {"// calls show(row, 2) for each row", "// the total so far;", "// counter;",
        "// 0 = empty;", "// return the total;", "// if (and only if) it is empty",
        "// share = discs / total", "// discs (1-10);", "// player = 1 or 2;",
        "// int ask(int player): asks for a peg", "// string of marks (the bar)",
        "// cout keeps its format;", "// for each peg (in order)", "// int counter (starts at 0)",
        "// double the count;", "// do nothing;", "// long enough (10)"})
    EXPECT_EQ(without_code(prose), prose);
}

TEST(Rules, CommentedOutCodeIsNoComment) {
  expect_rule("discs", "function_comments",
              {spare("// void extra(const int a)\nvoid extra(const int a) {}", kBroken),
               spare("// void extra()\n// Does nothing;\nvoid extra() {}", kHolds)});
  expect_rule("discs", "parameter_comments",
              {spare("// void extra(int width)\n// Rests.\nvoid extra(int width) {}", kBroken)});
  expect_rule("discs", "variable_comments", {{"// the sum so far", "// total = 1;", kBroken}});
  std::string bare = solution("gameof23");
  replace_matches(bare, " *//.*", "", true);
  const auto with = [&](const std::string& comment) {
    const Report report = check("gameof23", edit(bare, "return 0;", "return 0;  " + comment));
    return check_of(report, "rule.comments").status;
  };
  EXPECT_EQ(with("// cout << left << endl;"), kBroken);
  EXPECT_EQ(with("// main() is done;"), kHolds);
}

TEST(Rules, OneCommentServesOnlyWhatItIsAbout) {
  const auto over_five = [](const std::string& comment, Status status) {
    return spare("void extra() {\n  // " + comment +
                     "\n  const int MOST_ROWS = 2;\n  const int MOST_SEATS = 3;\n  int size;\n"
                     "  int turn;\n  int* seats;\n}",
                 status);
  };
  expect_rule("discs", "variable_comments",
              {over_five("stuff", kBroken), over_five("hall variables", kHolds),
               over_five("the most rows allowed", kBroken),
               over_five("the hall's limits and its state", kHolds),
               over_five("most rows, most seats, size, turn", kHolds),
               spare("void extra() {\n  int x, y;  // declare variables\n}", kBroken),
               spare("void extra() {\n  int x, y;  // x and y\n}", kHolds)});
}

TEST(Rules, NoGlobals) {
  expect_rule(
      "discs", "no_globals",
      {spare("enum Turn { FIRST, SECOND };\ntypedef int Count;\nvoid extra() { static int calls; }",
             kHolds),
       spare("#define LIMIT 20", kBroken), spare("enum { LIMIT = 20 };", kBroken),
       spare("namespace own { int count; }", kBroken)});
}

TEST(Rules, MainVariables) {
  expect_rule("discs", "main_variables",
              {{"const int MAX_PEGS = 20", "constexpr int MAX_PEGS{20}", kHolds},
               {"const int MAX_DISCS", "int MAX_DISCS", kBroken},
               {"new int[size]", "new int[20]", kBroken}});
}

TEST(Rules, MainPassesItsConstantsOn) {
  const std::string call = "read_all_discs(pegs, size, MAX_DISCS);";
  expect_rule(
      "discs", "main_variables",
      {{"read_peg_count(MAX_PEGS)", "read_peg_count(20)", kBroken},
       {call, "int most = 10;\n    read_all_discs(pegs, size, most);", kBroken},
       {call, "int most;\n    most = MAX_DISCS;\n    read_all_discs(pegs, size, most);", kHolds},
       {call, "", kHolds}});  // the missing call is another rule's
}

TEST(Rules, FreesArrayCostsOnePointAndNoGame) {
  expect_rule("discs", "frees_array",
              {{"delete[] pegs;\n    return 0;", "return 0;\n    delete[] pegs;", kBroken}});
  EXPECT_EQ(check("discs", edit(solution("discs"), "delete[]", "delete")).score(), 99);
}

TEST(Rules, Calls) {
  expect_rule("discs", "calls", {{"peg = ask_peg(player);\n    }", "cin >> peg;\n    }", kBroken}});
}

TEST(Rules, OneFunctionServesBothTestsOfTheEnd) {
  const std::string loop = "while (!all_empty(pegs, size)) {";
  const std::string test = "if (all_empty(pegs, size)) {";
  expect_rule(
      "discs", "calls",
      {{loop, "while (count_discs(pegs, size) > 0) {", kBroken},
       {test, "const int rest = count_discs(pegs, size);\n        if (rest == 0) {", kBroken},
       {test, "const bool over = all_empty(pegs, size);\n        if (over) {", kHolds}});
  const std::string once =
      edit(edit(solution("discs"), loop, "bool over = false;\n    while (!over) {"), test,
           "over = all_empty(pegs, size);\n        if (over) {");
  EXPECT_EQ(check_of(check("discs", once), "rule.calls").status, kHolds);
}

TEST(Rules, ConstParameters) {
  expect_rule("discs", "const_parameters",
              {spare("void extra(int a, int b, int c, int d[]) { a++; cin >> b; switch_player(c); "
                     "d[0] = 1; }",
                     kHolds),
               spare("void extra(int d[]) { remove_discs(d, 0, 1); }", kHolds),
               spare("int extra(int d[]) { return d[0] + count_discs(d, 1); }", kBroken),
               spare("int extra(int& a) { return a > 0 ? a : 0; }", kBroken)});
}

TEST(Rules, Setw) {
  expect_rule("discs", "setw",
              {{"cout << left <<", "cout.setf(ios::left, ios::adjustfield);\n    cout <<", kHolds},
               {"setw(GAP_WIDTH) << \"\"", "string(GAP_WIDTH, ' ')", kBroken}});
}

TEST(Rules, SetwLaysOutEachColumn) {
  const std::string number = "right << setw(INDEX_WIDTH) << index";
  const std::string marks = "setw(BAR_WIDTH) << string(discs, '%')";
  const std::string gap = "setw(GAP_WIDTH) << \"\"";
  expect_rule(
      "discs", "setw",
      {{number, "(index < 10 ? \" \" : \"\") << index", kBroken},
       {number, "flush;\n    if (index < 10) cout << ' ';\n    cout << index", kBroken},
       {number, "&\" \"[index / 10] << index", kBroken},
       {marks,
        "flush;\n    for (int i = 0; i < 10; i++) cout << (i < discs ? '%' : ' ');\n    cout",
        kBroken},
       {gap, "' ' << ' ' << ' ' << ' ' << ' '", kBroken},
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
        kBroken},
       {gap, "setw(4) << ' ' << ' '", kHolds}});
}

TEST(Rules, IndentationBlamesWhatDiffersFromTheFilesHabit) {
  const Case change =
      spare("void extra(int a)\n{\n    a++;\n        a--;\n        a--;\n}", kBroken);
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
       spare("void extra(int a) {\n  if (a)\n  a++;\n}", kBroken),
       spare("void extra(int a) {\n  a++;\n     a++;\n  a++;\n}", kBroken)});
}

TEST(Rules, TemplateKept) {
  expect_rule("discs", "template_kept",
              {{"#include <iomanip>", "#  include<iomanip>  // setw", kHolds},
               {"#include <iomanip>", "// #include <iomanip>\n#include <bits/stdc++.h>", kBroken}});
}

TEST(Rules, NamedConstant) {
  const std::string constant = "const int STARTING_PILE = 23;";
  expect_rule("gameof23", "named_constant",
              {{constant, "enum { STARTING_PILE = 23 };", kHolds},
               {constant, "constexpr int STARTING_PILE{23};", kHolds},
               {constant, "const int STARTING_PILE = 20 + 3;", kHolds},
               {"while (left > 0)", "left = 23;\n    while (left > 0)", kBroken}});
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
              {{"number: \" << left", "number: 23\"", kBroken},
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
               spare("void extra(int n) {}", kBroken)});
}

TEST(Rules, BlankLines) {
  std::string steps;
  for (int line = 0; line < 25; ++line) steps += "  cout << 1;\n";
  expect_rule("gameof23", "blank_lines",
              {spare("void extra() {\n" + steps + "}", kHolds),
               spare("void extra() {\n" + steps + "  return;\n}", kBroken)});
}

TEST(Rules, DoNotNagAboutWhatIsNotWritten) {
  const Report report = check("discs", starter("discs"));
  EXPECT_THAT(with_status(report, Status::kFail, "rule."),
              ElementsAre("rule.header", "rule.main_variables"));
}

}  // namespace
}  // namespace coursekit
