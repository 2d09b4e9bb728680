// Each rule accepts what a person would. tests/*/mistakes.yaml also breaks each one.
#include "base/pattern.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

struct Case {
  std::string from;
  std::string to;
  Status status;
};

constexpr Status kHolds = Status::kPass;
constexpr Status kBroken = Status::kFail;

void expect_rule(const std::string& assignment, const std::string& rule,
                 const std::vector<Case>& cases) {
  for (const Case& change : cases) {
    const Report report = check(assignment, edit(solution(assignment), change.from, change.to));
    const Check& result = check_of(report, "rule." + rule);
    EXPECT_EQ(result.status, change.status) << change.to << "\n" << result.message;
    EXPECT_EQ(result.findings.empty(), change.status != kBroken);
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

TEST(Rules, FreesArrayCostsOnePointAndNoGame) {
  expect_rule("discs", "frees_array",
              {{"delete[] pegs;\n    return 0;", "return 0;\n    delete[] pegs;", kBroken}});
  EXPECT_EQ(check("discs", edit(solution("discs"), "delete[]", "delete")).score(), 99);
}

TEST(Rules, Calls) {
  expect_rule("discs", "calls", {{"peg = ask_peg(player);\n    }", "cin >> peg;\n    }", kBroken}});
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
