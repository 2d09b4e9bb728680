// Each rule about comments accepts what a person would.
#include "base/pattern.h"
#include "kit/rule_cases.h"
#include "rules/commentary.h"

namespace coursekit {
namespace {

TEST(Rules, Header) {
  expect_rule("discs", "header",
              {{"// Created by:", "// AUTHOR :", kHolds},
               {"// Created by: the", "// Written by the", kHolds},
               {"// Synopsis: ", "// Synopsis:\n//   ", kHolds},
               {"Created by: the coursekit authors", "Created by:", "header-field-missing"},
               {"// Last Modified: 2026-12-25\n", "", "header-field-missing"}});
}

TEST(Rules, FunctionComments) {
  expect_rule("discs", "function_comments",
              {spare("void extra()  // beside\n{\n}", kHolds),
               spare("void extra()\n/* before the brace */\n{\n}", kHolds),
               spare("void extra()\n{\n    // Just inside the brace.\n}", kHolds),
               spare("void extra()\n{\n    return;  // after some code\n}",
                     "function-uncommented: void extra"),
               spare("// Draw the pegs.\nvoid extra() {}", kHolds),
               spare("// ------\nvoid extra() {}", "function-uncommented: void extra"),
               spare(starter("discs").substr(starter("discs").find("// [switch_player]")) +
                         "void extra() {}",
                     "function-uncommented: void extra")});
}

TEST(Rules, ParameterComments) {
  expect_rule("discs", "parameter_comments",
              {spare("/** @param Width how wide */\nvoid extra(int width) {}", kHolds),
               spare("void extra(int a,  // one\n           int b)  // other\n{}", kHolds),
               spare("void extra(int a,  // one\n           int b)\n{}",
                     "parameter-uncommented: void extra"),
               spare("// Uses the widths.\nvoid extra(int width, int) {}",
                     "parameter-uncommented: void extra")});
}

TEST(Rules, VariableComments) {
  expect_rule("discs", "variable_comments",
              {spare("void extra() {\n  // the corner\n  int x = 0;\n  int y = 0;\n}", kHolds),
               spare("void extra() {\n  int i;\n  for (i = 0; i < 2; i++) {}\n}", kHolds),
               spare("void extra() {\n  int x = 0;  // across\n  int y = 0;\n}",
                     "variable-uncommented: int y")});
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
              {spare("// void extra(const int a)\nvoid extra(const int a) {}",
                     "comment-is-code: void extra"),
               spare("// void extra()\n// Does nothing;\nvoid extra() {}", kHolds)});
  expect_rule("discs", "parameter_comments",
              {spare("// void extra(int width)\n// Rests.\nvoid extra(int width) {}",
                     "parameter-uncommented: void extra")});
  expect_rule("discs", "variable_comments",
              {{"// the sum so far", "// total = 1;", "comment-is-code: int total"}});
  std::string bare = solution("gameof23");
  replace_matches(bare, " *//.*", "", true);
  const auto with = [&](const std::string& comment) {
    const Report report = check("gameof23", edit(bare, "return 0;", "return 0;  " + comment));
    return check_of(report, "rule.comments").status;
  };
  EXPECT_EQ(with("// cout << left << endl;"), Status::kFail);
  EXPECT_EQ(with("// main() is done;"), Status::kPass);
}

TEST(Rules, OneCommentServesOnlyWhatItIsAbout) {
  const auto over_five = [](const std::string& comment, const std::string& finding) {
    return spare("void extra() {\n  // " + comment +
                     "\n  const int MOST_ROWS = 2;\n  const int MOST_SEATS = 3;\n  int size;\n"
                     "  int turn;\n  int* seats;\n}",
                 finding);
  };
  expect_rule("discs", "variable_comments",
              {over_five("stuff", "comment-not-shared: const int MOST_SEATS"),
               over_five("hall variables", kHolds),
               over_five("the most rows allowed", "comment-not-shared: int size"),
               over_five("the hall's limits and its state", kHolds),
               over_five("most rows, most seats, size, turn", kHolds),
               spare("void extra() {\n  int x, y;  // declare variables\n}",
                     "comment-not-shared: int x, y"),
               spare("void extra() {\n  int x, y;  // x and y\n}", kHolds)});
}

}  // namespace
}  // namespace coursekit
