// What a student is told about a compile error or a likely bug, and at which line.
#include "kit/testing.h"

namespace coursekit {
namespace {

struct Case {
  std::string code;
  std::string words;
};

// The code is on line 5.
std::string with_body(const std::string& code) {
  return "#include <iostream>\nusing namespace std;\nvoid remove_discs(int pegs[], int peg, int "
         "discs)\n{\n" +
         code +
         "\npegs[peg] -= discs;\n}\nvoid switch_player(int& player) { player = 3 - player; }\nint "
         "main() {}\n";
}

TEST(CompileErrors, AreExplained) {
  for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
    for (const Case& error :
         std::vector<Case>{{"discs = 1", "A `;` is missing"},
                           {"dics = 1;", "`dics` is not declared"},
                           {"cout << setw(2);", "#include <iomanip>"},
                           {"cout << “hello”;", "curly quote"},

                           {"int[] more = {1};", "`more[]`"},
                           {"#include <windows.h>", "only on Windows"},
                           {"switch_player(peg);", "Put its prototype above"},
                           {"const int most = 1; most = 2;", "something that is `const`"}}) {
      const Report report = check("discs", with_body(error.code), {}, {compiler});
      const CompileError said = report.compile_error.value_or(CompileError{});
      EXPECT_THAT(said.explanation, HasSubstr(error.words)) << compiler << said.compiler_said;
      EXPECT_EQ(said.line, 5) << error.code;
      EXPECT_EQ(report.score(), 0);
    }
  }
}

TEST(CompileErrors, ANonBreakingSpace) {  // clang++ allows one
  EXPECT_THAT(to_text(check("discs", with_body("int\u00A0count = 1;"), {}, {"CXX=g++"}), {}),
              HasSubstr("non-breaking space"));
}

TEST(Warnings, ThatAreNearlyAlwaysBugs) {
  for (const Case& bug : std::vector<Case>{
           {"if (peg = 2) {}", "use `==`"},
           {"if (1 <= peg <= 3) {}", "does not test a range"},
           {"int sum; if (peg) sum = 1; discs += sum;", "`sum` may be read before it is set"},
           {"struct S { int f(int n) { if (n) return 1; } };", "without a `return`"},
           {"system(\"pause\");", "runs another program"},
           {"system(\"cls\");", "runs another program"}}) {
    const Report report = check("discs", with_body(bug.code));
    ASSERT_EQ(report.warnings.size(), 1U) << bug.code;
    EXPECT_THAT(report.warnings[0].message, HasSubstr(bug.words));
    EXPECT_EQ(report.warnings[0].line, 5);
  }
}

}  // namespace
}  // namespace coursekit
