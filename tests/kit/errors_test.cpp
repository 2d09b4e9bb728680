// What a student is told about a compile error, and at which line.
// Each fault's record has one example. Those here are further ways to make the same mistakes.
#include <array>

#include "errors/compile_errors.h"
#include "kit/compilers.h"
#include "kit/marked_program.h"
#include "program/program.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

class CompileErrors : public testing::Test {
 protected:
  static std::array<Compiler, 2>& compilers() {
    static std::array<Compiler, 2> both{Compiler("g++"), Compiler("clang++")};
    return both;
  }

  static void TearDownTestSuite() {
    for (const Compiler& compiler : compilers()) compiler.store();
  }

  static void expect_of(Compiler& compiler, const Outline& outline, std::string_view code) {
    const std::string& source = outline.text;
    const std::optional<BuildFailure> failure = compiler.compile(source);
    ASSERT_TRUE(failure) << code << " compiles:\n" << source;
    int trials = 0;
    const CompileFault fault = diagnose_build(*failure, outline, [&](const std::string& text) {
      ++trials;
      return compiler.compile(text);
    });
    const int line = marked_line(source);
    EXPECT_EQ(fmt::format("{} at {}", name_of(fault.finding.code), fault.finding.at.line),
              fmt::format("{} at {}", code, line))
        << lines_of(source)[line - 1] << "\n"
        << compiler.name() << ": " << fault.compiler_said;
    expect_whole_sentence(fault.finding);
    EXPECT_LE(trials, 4);
  }

  static void expect_of_both(const std::string& source, std::string_view code) {
    const Program program(source, Isolation::kNone, {});
    for (Compiler& compiler : compilers()) expect_of(compiler, program.outline(), code);
  }

  static void expect_of_both(const std::vector<MarkedCode>& mistakes) {
    for (const MarkedCode& mistake : mistakes) expect_of_both(program_with(mistake), mistake.code);
  }
};

TEST_F(CompileErrors, AreShownByTheirRecords) {
  for (const Code code : all_codes()) {
    if (is_compile_error(code) && record_of(code).example.form != FaultExample::kTestedBy)
      expect_of_both(own_program_of(code), name_of(code));
  }
}

TEST_F(CompileErrors, AskForTheParenthesesOfMain) {
  expect_of_both("int main { //!\n  int count = 0;\n  return count;\n}\n", "main-not-int");
}

TEST_F(CompileErrors, AskForNoSemicolonInPlaceOfTheBodyOfMain) {
  expect_of_both("int main() //!", "compile-error");
}

TEST_F(CompileErrors, FallBackOnTheCompilersOwnFix) {
  const Program program("int main() {\n  return 0;\n}\n", Isolation::kNone, {});
  const BuildFailure failure{fmt::format(
      "{0}:2:10: error: something new\nfix-it:\"{0}\":{{2:10-2:11}}:\"one\"\n", kStudentFile)};
  const auto judged = [&](bool helps) {
    return diagnose_build(failure, program.outline(),
                          [&](const std::string& text) {
                            return helps && contains(text, "return one;") ? std::nullopt
                                                                          : std::optional(failure);
                          })
        .finding;
  };
  EXPECT_THAT(sentence_for(judged(true)), HasSubstr("`one` in place of `0`"));
  EXPECT_EQ(judged(false).code, Code::kCompileError);
}

TEST_F(CompileErrors, InTheArgumentsOfAString) {
  expect_of_both(program_with({"", "cout << string(total, \"%\"); //!"}), "text-for-character");
}

TEST_F(CompileErrors, InCharactersAndDirectives) {
  expect_of_both({
      {"hash-comment", "total++;  # one more //!"},
      {"malformed-include", "", "include <string> //!"},
      {"malformed-include", "", "#include string //!"},
      {"malformed-define", "if (total > MOST) total = 0;", "#define MOST 5; //!"},
  });
}

TEST_F(CompileErrors, ANonBreakingSpace) {  // clang++ allows one
  const Program program(program_with({"", "int\u00A0extra = 1; //!"}), Isolation::kNone, {});
  expect_of(compilers().front(), program.outline(), "invisible-character");
}

TEST_F(CompileErrors, InPunctuation) {
  expect_of_both({
      {"missing-semicolon", "int extra //!\ncin >> extra;"},
      {"missing-semicolon", "\tcout << \"é…é\" << endl //!\n\tbump(total);"},
      {"missing-semicolon", "cout << total //!\ncout << score;"},
      {"missing-semicolon", "total = 1 //!\nscore = 2\nbump(totl);"},
      {"missing-semicolon", "do {\n    total++;\n} while (total < 3) //!"},
      {"missing-semicolon", "for (int i = 0 i < 3; i++) total++; //!"},
      {"missing-semicolon", "", "void draw(int rows) //!"},
      {"missing-semicolon", "", "struct Point {\n    int x;\n} //!"},
      {"wrong-symbol", "if (total =< 3) total = 1; //!"},
      {"wrong-symbol", "if (total > = 3) total = 1; //!"},
      {"wrong-symbol", "if (total > 1 AND score > 1) total = 1; //!"},
      {"wrong-symbol", "switch (total) {\ncase 1; //!\n    break;\n}"},
      {"wrong-symbol", "", "int add(int a; int b); //!"},
      {"wrong-symbol", "int* more = new int[3];\ndelete more[]; //!"},
      {"missing-operator", "total = 2score; //!"},
      {"missing-comma", "clear_all(marks 3); //!"},
      {"missing-comma", "int low high; //!\nlow = 1;\nhigh = 2;"},
  });
}

TEST_F(CompileErrors, InBrackets) {
  expect_of_both({
      {"missing-brace", "if (total) { //!\n    total++;\n else {\n    score++;\n}"},
      {"missing-brace", "", "void draw()\n{ //!\n    cout << 1;\n"},
      {"missing-brace", "", "void draw() { //!\ncout << 1;\n"},
      {"missing-opening-brace", "", "void draw() //!\n    cout << 1;\n}"},
      {"extra-brace", "", "", "} //!"},
      {"unclosed-bracket", "total = marks[1; //!"},
  });
}

TEST_F(CompileErrors, InControlFlow) {
  expect_of_both({
      {"condition-needs-parentheses", "if (total > 1) || (score > 1) { total++; } //!"},
      {"else-with-condition", "if (total) total++;\nelse (total == 0) //!\n    score++;"},
      {"assignment-in-condition", "const int most = 1;\nif (most = 0) total++; //!"},
      {"assignment-in-condition", "if (word = \"no\") total++; //!"},
      {"empty-body", "for (int i = 0; i < 3; i++); //!\n    total += i;"},
  });
}

TEST_F(CompileErrors, InStreams) {
  expect_of_both({
      {"wrong-arrows", "cout >> \"hello\" >> endl; //!"},
      {"missing-arrows", "cout << \"a\"endl; //!"},
      {"missing-arrows", "cout << \"a\"\n     total; //!"},
      {"missing-arrows", "cout << \"a\"\n     twice(total); //!"},
      {"missing-arrows", "cin >> total score; //!"},
      {"wrong-symbol", "cout << total < endl; //!"},
      {"wrong-symbol", "cout << \"a\", total << endl; //!"},
      {"missing-arrows", "cout << total \": \"; //!\ncin >> total;"},
      {"wrong-symbol", "cin << \"Your move: \"; //!"},
  });
}

TEST_F(CompileErrors, InNames) {
  expect_of_both({
      {"undeclared-name", "count = 1; //!"},
      {"keyword-as-name", "int low, true; //!"},
      {"keyword-as-name", "char operator; //!"},
      {"misspelled-name", "clearAll(marks, 3); //!"},
      {"misspelled-keyword", "prinf(\"%d\", total); //!"},
      {"missing-include", "total = strlen(2, 3); //!"},
      {"call-without-parentheses", "total = getchar; //!"},
      {"misspelled-keyword", "String other; //!"},
      {"misspelled-keyword", "If (total) { total++; } //!"},
      {"misspelled-keyword", "if (total) total++;\nelseif (score) score++; //!"},
      {"missing-include", "vector<int> more; //!"},
      {"missing-include", "stringstream line; //!"},
      {"missing-include", "map<int, int> seen; //!"},
      {"used-before-declared", "move(total, 1); //!", "", "void move(int from, int to) {}"},
      {"out-of-scope", "do { int size = 1; }\nwhile (size > 1); //!"},
      {"undeclared-library-name", "while (left > 0) total++; //!"},
      {"undeclared-library-name", "cin >> move; //!"},
      {"ambiguous-library-name", "total = size;", "const int size = 3; //!"},
      {"invalid-name", "int best score2 = 1; //!"},
      {"declared-twice", "", "void draw(int rows) {\n    int rows = 1; //!\n}"},
  });
}

TEST_F(CompileErrors, WithoutTheUsingDirective) {
  expect_of_both("#include <iostream>\nint main() {\nstring word; //!\n}\n", "missing-using");
  expect_of_both("int main() {\ncout << 1 << endl; //!\n}\n", "missing-include");
  expect_of_both("#include <string>\nvoid greet(string); //!\n", "missing-using");
  expect_of_both("#include <iostream>\nvoid show(ostream& out); //!\n", "missing-using");
  expect_of_both("#include <string>\nvoid greet(string name) { //!\n}\n", "missing-using");
  expect_of_both("#include <string>\nvoid sum(std::vector<int> all); //!\n", "missing-include");
}

TEST_F(CompileErrors, InFunctions) {
  expect_of_both({
      {"misspelled-keyword", "", "void draw(itn rows) { cout << 1; } //!"},
      {"types-in-call", "clear_all(int marks[], int total); //!"},
      {"types-in-call", "void bump(total); //!"},
      {"void-value-used", "cout << bump(score); //!"},
      {"reference-needs-variable", "bump(price); //!"},
      {"call-without-parentheses", "total = word.length; //!"},
  });
}

TEST_F(CompileErrors, InTypes) {
  expect_of_both({
      {"changes-const", "const int most = 1;\nmost = 2; //!"},
      {"missing-type", "const MOST = 3; //!"},
      {"array-needs-index", "total += marks; //!"},
      {"new-needs-pointer", "int more; //!\nmore = new int[3];"},
      {"character-for-text", "printf('*'); //!"},
      {"character-for-text", "const string& who = 'Human'; //!"},
      {"number-for-text", "word = word + total; //!"},
      {"number-for-text", "cout << price + (word + \"!\"); //!"},
  });
}

// In each, the obvious advice would compile or sound right, and be wrong.
TEST_F(CompileErrors, GetNoAdviceThatWouldMislead) {
  expect_of_both({
      {"compile-error", "total = score price; //!"},
      {"compile-error", "total = ; /* “so” – it's empty */ //!"},
      {"compile-error", "cout << left << marks[0].x; //!"},
      {"undeclared-name", "int score1 = 0;\nscore2 = 1; //!"},
  });
}

TEST_F(CompileErrors, PointToNoLineThatTheCompilerDoesNotName) {
  const BuildFailure failure{"cc1plus: error: '::main' must return 'int'\n"};
  const Finding finding = diagnose_build(failure, Outline("", {}), {}).finding;
  EXPECT_THAT(sentence_for(finding), HasSubstr("names no line of your file"));
}

}  // namespace
}  // namespace coursekit
