// What a student is told about a compile error, and at which line.
#include "base/files.h"
#include "errors/compile_errors.h"
#include "kit/marked_program.h"
#include "program/program.h"
#include "program/toolchain.h"
#include "render/sentences.h"

namespace coursekit {
namespace {

// The kit keeps one compiler for a whole process, so these tests run each for themselves.
class Compiler {
 public:
  explicit Compiler(const std::string& name) : command_(plain_flags(find_program(name))) {
    command_.insert(command_.begin(), find_program(name));
    write_file(scratch_.path() / "usual.h", kIncludes);
    EXPECT_EQ(run_with({"-x", "c++-header", "usual.h", "-o", "usual.h.gch"}).status, 0);
  }

  void expect(const std::string& source, const std::string& code) const {
    const std::optional<BuildFailure> failure = compile(source);
    ASSERT_TRUE(failure) << code << " compiles:\n" << source;
    int trials = 0;
    const CompileFault fault = diagnose_build(
        *failure, Program(source, Isolation::kNone, {}).outline(), [&](const std::string& text) {
          ++trials;
          return compile(text);
        });
    const int line = marked_line(source);
    EXPECT_EQ(fmt::format("{} at {}", name_of(fault.finding.code), fault.finding.at.line),
              fmt::format("{} at {}", code, line))
        << lines_of(source)[line - 1] << "\n"
        << fault.compiler_said;
    EXPECT_THAT(sentence_for(fault.finding), Not(HasSubstr("``"))) << code;
    EXPECT_LE(trials, 4);
  }

  void expect(const std::vector<MarkedCode>& mistakes) const {
    for (const MarkedCode& mistake : mistakes) expect(program_with(mistake), mistake.code);
  }

 private:
  Finished run_with(const Strings& more) const {
    Strings command = command_;
    append(command, more);
    return run_in(scratch_.path(), command, {"LC_ALL=C"});
  }

  std::optional<BuildFailure> compile(const std::string& text) const {
    write_file(scratch_.path() / kStudentFile, text);
    Strings arguments{"-fsyntax-only", kStudentFile};
    if (contains(text, kIncludes)) append(arguments, {"-include", "usual.h"});
    const Finished finished = run_with(arguments);
    if (finished.status == 0) return std::nullopt;
    return BuildFailure{finished.err};
  }

  Scratch scratch_;
  Strings command_;
};

const Compiler& gcc() {
  static const Compiler compiler("g++");
  return compiler;
}

const Compiler& clang() {
  static const Compiler compiler("clang++");
  return compiler;
}

void expect_of_both(const std::vector<MarkedCode>& mistakes) {
  for (const Compiler* compiler : {&gcc(), &clang()}) {
    SCOPED_TRACE(compiler == &gcc() ? "g++" : "clang++");
    compiler->expect(mistakes);
  }
}

TEST(CompileErrors, InCharactersAndDirectives) {
  expect_of_both({
      {"curly-quote", "cout << “hello”; //!"},
      {"long-dash", "total = score – 1; //!"},
      {"math-symbol", "if (total ≤ 3) total = 1; //!"},
      {"invisible-character", "total\u200B = 1; //!"},
      {"unclosed-quote", "cout << \"hello << endl; //!"},
      {"unclosed-comment", "/* add them //!\ntotal++;"},
      {"hash-comment", "# add them up //!\ntotal++;"},
      {"hash-comment", "total++;  # one more //!"},
      {"malformed-include", "", "# inclde <string> //!"},
      {"windows-header", "", "#include <conio.h> //!"},
      {"unknown-header", "", "#include \"mine.h\" //!"},
      {"misspelled-header", "", "#include <iostream.h> //!"},
      {"malformed-include", "", "include <string> //!"},
      {"malformed-include", "", "#include string //!"},
      {"malformed-define", "total = MOST + 1;", "#define MOST = 5 //!"},
      {"malformed-define", "if (total > MOST) total = 0;", "#define MOST 5; //!"},
      {"malformed-using", "", "using namespace sdt; //!"},
  });
}

TEST(CompileErrors, ANonBreakingSpace) {  // clang++ allows one
  gcc().expect({{"invisible-character", "int\u00A0extra = 1; //!"}});
}

TEST(CompileErrors, InPunctuation) {
  expect_of_both({
      {"missing-semicolon", "total = 1 //!\n\n// next\nscore = 2;"},
      {"missing-semicolon", "int extra //!\ncin >> extra;"},
      {"missing-semicolon", "\tcout << \"é…é\" << endl //!\n\tbump(total);"},
      {"missing-semicolon", "cout << total //!\ncout << score;"},
      {"missing-semicolon", "total = 1 //!\nscore = 2\nbump(totl);"},
      {"missing-semicolon", "do {\n    total++;\n} while (total < 3) //!"},
      {"missing-semicolon", "for (int i = 0 i < 3; i++) total++; //!"},
      {"missing-semicolon", "", "void draw(int rows) //!"},
      {"missing-semicolon", "", "struct Point {\n    int x;\n} //!"},
      {"wrong-symbol", "total = 1: //!"},
      {"wrong-symbol", "if (total =< 3) total = 1; //!"},
      {"wrong-symbol", "if (total > = 3) total = 1; //!"},
      {"wrong-symbol", "if (total > 1 AND score > 1) total = 1; //!"},
      {"wrong-symbol", "switch (total) {\ncase 1; //!\n    break;\n}"},
      {"wrong-symbol", "", "int add(int a; int b); //!"},
      {"wrong-symbol", "int* more = new int[3];\ndelete more[]; //!"},
      {"incomplete-comparison", "if (total > 1 && < 5) total = 1; //!"},
      {"missing-operator", "total = 2(score + 1); //!"},
      {"missing-operator", "total = 2score; //!"},
      {"missing-comma", "int low = 0 high = 1; //!"},
      {"missing-comma", "clear_all(marks 3); //!"},
      {"missing-comma", "int low high; //!\nlow = 1;\nhigh = 2;"},
  });
}

TEST(CompileErrors, InBrackets) {
  expect_of_both({
      {"missing-brace", "if (total) { //!\n    total++;\nscore++;"},
      {"missing-brace", "if (total) { //!\n    total++;\n else {\n    score++;\n}"},
      {"missing-brace", "", "void draw()\n{ //!\n    cout << 1;\n"},
      {"missing-brace", "", "void draw() { //!\ncout << 1;\n"},
      {"missing-opening-brace", "while (total) //!\n    total--;\n    score++;\n}"},
      {"missing-opening-brace", "", "void draw() //!\n    cout << 1;\n}"},
      {"extra-brace", "if (total) {\n    total--;\n}\n} //!\nscore++;"},
      {"extra-brace", "", "", "} //!"},
      {"unclosed-bracket", "if (twice(total) > 1 //!\n{\n    total++;\n}"},
      {"unclosed-bracket", "total = marks[1; //!"},
      {"unopened-bracket", "total = twice(1)); //!"},
  });
}

TEST(CompileErrors, InControlFlow) {
  expect_of_both({
      {"condition-needs-parentheses", "if total > 1 { total++; } //!"},
      {"condition-needs-parentheses", "if (total > 1) || (score > 1) { total++; } //!"},
      {"else-with-condition", "if (total) total++;\nelse (total == 0) //!\n{\n    score++;\n}"},
      {"else-with-condition", "if (total) total++;\nelse (total == 0) //!\n    score++;"},
      {"semicolon-ends-if", "if (total); //!\n{\n    total++;\n}\nelse score++;"},
      {"if-needs-braces", "if (total) //!\n    total++;\n    score++;\nelse score--;"},
      {"else-without-if", "if (total) { total++; }\nscore++;\nelse { score--; } //!"},
      {"assignment-in-condition", "if (total % 2 = 0) total++; //!"},
      {"assignment-in-condition", "const int most = 1;\nif (most = 0) total++; //!"},
      {"assignment-in-condition", "if (word = \"no\") total++; //!"},
      {"for-needs-three-parts", "for (int i = 0; i < 3; i++;) total++; //!"},
      {"do-without-while", "do {\n    total++;\n} //!\nscore++;"},
      {"missing-condition", "if (total) { total++; }\nelse if { score++; } //!"},
      {"commas-in-for", "for (int i = 0, i < 3, i++) total++; //!"},
      {"empty-body", "for (int i = 0; i < 3; i++); //!\n    total += i;"},
      {"declaration-in-case",
       "switch (total) {\ncase 1:\n    int extra = 1; //!\ncase 2: break;\n}"},
      {"duplicate-case", "switch (total) {\ncase 1: break;\ncase 1: break; //!\n}"},
      {"switch-needs-integer", "switch (word) { default: break; } //!"},
      {"outside-loop", "if (total) break; //!"},
  });
}

TEST(CompileErrors, InStreams) {
  expect_of_both({
      {"wrong-arrows", "cin << total << score; //!"},
      {"wrong-arrows", "cout >> \"hello\" >> endl; //!"},
      {"missing-arrows", "cout << \"a\" << total \": \"; //!"},
      {"missing-arrows", "cout << \"a\"endl; //!"},
      {"missing-arrows", "cout << \"a\"\n     total; //!"},
      {"missing-arrows", "cout << \"a\"\n     twice(total); //!"},
      {"missing-arrows", "cin >> total score; //!"},
      {"wrong-symbol", "cout << total < endl; //!"},
      {"wrong-symbol", "cout << \"a\", total << endl; //!"},
      {"missing-arrows", "cout << total \": \"; //!\ncin >> total;"},
      {"semicolon-splits-chain", "cout << total; //!\n     << endl;"},
      {"wrong-symbol", "cin << \"Your move: \"; //!"},
      {"changes-const", "", "void ask(const int n) { cin >> n; } //!"},
      {"stray-arrows", "cout << total <<; //!"},
      {"reads-into-text", "cin >> total >> endl; //!"},
      {"print-needs-parentheses", "cout << total == score << endl; //!"},
      {"text-without-quotes", "cout << Hello world; //!"},
      {"quote-inside-text", "cout << \"Type \"yes\" to go on\"; //!"},
  });
}

TEST(CompileErrors, InNames) {
  expect_of_both({
      {"undeclared-name", "unheard = 1; //!"},
      {"undeclared-name", "count = 1; //!"},
      {"misspelled-name", "totl = 1; //!"},
      {"misspelled-name", "clearAll(marks, 3); //!"},
      {"misspelled-keyword", "cout << total << end1; //!"},
      {"misspelled-keyword", "String other; //!"},
      {"misspelled-keyword", "If (total) { total++; } //!"},
      {"misspelled-keyword", "if (total) total++;\nelseif (score) score++; //!"},
      {"missing-include", "cout << setw(2) << sqrt(price); //!"},
      {"missing-include", "vector<int> more; //!"},
      {"missing-include", "stringstream line; //!"},
      {"missing-include", "map<int, int> seen; //!"},
      {"used-before-declared", "draw(1); //!", "", "void draw(int rows) {}"},
      {"used-before-declared", "move(total, 1); //!", "", "void move(int from, int to) {}"},
      {"out-of-scope", "for (int i = 0; i < 3; i++) { total++; }\ntotal = i; //!"},
      {"out-of-scope", "do { int size = 1; }\nwhile (size > 1); //!"},
      {"other-functions-variable", "", "", "void show() { cout << price; } //!"},
      {"declared-later", "extra = 1; //!\nint extra;"},
      {"undeclared-library-name", "size = twice(1); //!"},
      {"undeclared-library-name", "while (left > 0) total++; //!"},
      {"undeclared-library-name", "cin >> move; //!"},
      {"ambiguous-library-name", "left = 1;", "int left = 23; //!"},
      {"ambiguous-library-name", "total = size;", "const int size = 3; //!"},
      {"keyword-as-name", "int new = 1; //!"},
      {"invalid-name", "int 2nd = 1; //!"},
      {"invalid-name", "int best score2 = 1; //!"},
      {"declared-twice", "int total = 2; //!"},
      {"declared-twice", "", "void draw(int rows) {\n    int rows = 1; //!\n}"},
      {"variable-hides-function", "int twice = 0; //!\ntotal = twice(1);"},
      {"not-a-function", "total = marks(1); //!"},
  });
}

TEST(CompileErrors, WithoutTheUsingDirective) {
  for (const Compiler* compiler : {&gcc(), &clang()}) {
    compiler->expect("#include <iostream>\nint main() {\nstring word; //!\n}\n", "missing-using");
    compiler->expect("int main() {\ncout << 1 << endl; //!\n}\n", "missing-include");
    compiler->expect("#include <string>\nvoid greet(string); //!\n", "missing-using");
    compiler->expect("#include <iostream>\nvoid show(ostream& out); //!\n", "missing-using");
    compiler->expect("#include <string>\nvoid greet(string name) { //!\n}\n", "missing-using");
    compiler->expect("#include <string>\nvoid sum(std::vector<int> all); //!\n", "missing-include");
  }
}

TEST(CompileErrors, InFunctions) {
  expect_of_both({
      {"misspelled-keyword", "", "void draw(itn rows) { cout << 1; } //!"},
      {"semicolon-after-header", "", "void draw(int rows); //!\n{\n    cout << rows;\n}"},
      {"function-inside-function", "int half(int n) //!\n{\n    return n / 2;\n}"},
      {"outside-function", "", "", "cout << 1; //!"},
      {"missing-return-type", "", "draw(int rows) { cout << rows; } //!"},
      {"parameter-without-type", "", "int add(int a, b) { return a + b; } //!"},
      {"defined-twice", "", "int twice(int n) { return n + n; } //!"},
      {"return-type-differs", "", "void draw();", "int draw() { return 1; } //!"},
      {"void-returns-value", "", "void half(int n) { return n / 2; } //!"},
      {"return-without-value", "", "int half(int n) { return; } //!"},
      {"types-in-call", "total = twice(int score); //!"},
      {"types-in-call", "clear_all(int marks[], int total); //!"},
      {"types-in-call", "void bump(total); //!"},
      {"brackets-in-call", "clear_all(marks[], 3); //!"},
      {"too-few-arguments", "clear_all(marks); //!"},
      {"too-many-arguments", "bump(total, 1); //!"},
      {"arguments-differ", "getline(word); //!"},
      {"prototype-lacks-reference", "", "void ask(int n); //!",
       "void ask(int& n) { cin >> n; }\nvoid play() { int n; ask(n); }"},
      {"prototype-disagrees", "draw(1, 2);", "void draw(int rows); //!",
       "void draw(int rows, int columns) {}"},
      {"void-value-used", "total = bump(score); //!"},
      {"void-value-used", "cout << bump(score); //!"},
      {"reference-needs-variable", "bump(3); //!"},
      {"reference-needs-variable", "bump(price); //!"},
      {"array-for-value", "total = twice(marks); //!"},
      {"value-for-array", "clear_all(marks[3], 3); //!"},
      {"drops-const", "const int fixed_marks[1] = {1};\nclear_all(fixed_marks, 1); //!"},
      {"call-without-parentheses", "total = twice; //!"},
      {"call-without-parentheses", "total = word.length; //!"},
  });
  for (const Compiler* compiler : {&gcc(), &clang()})
    compiler->expect("void main() { //!\n}\n", "main-not-int");
}

TEST(CompileErrors, InTypes) {
  expect_of_both({
      {"changes-const", "const int most = 1;\nmost = 2; //!"},
      {"const-without-value", "const int most; //!"},
      {"missing-type", "for (i = 0; i < 3; i++) total++; //!"},
      {"missing-type", "const MOST = 3; //!"},
      {"no-power-operator", "price = price ^ 2; //!"},
      {"new-needs-pointer", "int more[] = new int[3]; //!"},
      {"cannot-assign", "total + 1 = score; //!"},
      {"remainder-of-decimal", "total = price % 2; //!"},
      {"brackets-after-type", "int[] more = {1}; //!"},
      {"index-not-integer", "total = marks[price]; //!"},
      {"not-an-array", "total[0] = 1; //!"},
      {"whole-array-assigned", "int more[3];\nmore = marks; //!"},
      {"array-needs-index", "cin >> marks; //!"},
      {"array-needs-index", "total += marks; //!"},
      {"array-without-size", "int more[]; //!"},
      {"too-many-values", "int more[1] = {1, 2}; //!"},
      {"array-has-no-members", "total = marks.size(); //!"},
      {"new-needs-pointer", "int more; //!\nmore = new int[3];"},
      {"text-for-character", "if (letter == \"y\" || letter == \"Y\") total++; //!"},
      {"character-for-text", "if (word == 'y') total++; //!"},
      {"character-for-text", "const string& who = 'Human'; //!"},
      {"text-for-number", "total = \"5\"; //!"},
      {"number-for-text", "string other = 5; //!"},
      {"number-for-text", "word = word + total; //!"},
      {"number-for-text", "cout << price + (word + \"!\"); //!"},
      {"adds-quoted-text", "cout << \"a\" + \"b\"; //!"},
  });
}

// In each, the obvious advice would compile or sound right, and be wrong.
TEST(CompileErrors, GetNoAdviceThatWouldMislead) {
  expect_of_both({
      {"compile-error", "total = score 2; //!"},
      {"compile-error", "total = score price; //!"},
      {"compile-error", "total = ; /* “so” – it's empty */ //!"},
      {"compile-error", "cout << left << marks[0].x; //!"},
      {"undeclared-name", "int score1 = 0;\nscore2 = 1; //!"},
  });
}

TEST(CompileErrors, PointToNoLineThatTheCompilerDoesNotName) {
  const BuildFailure failure{"cc1plus: error: '::main' must return 'int'\n"};
  const Finding finding = diagnose_build(failure, Outline("", {}), {}).finding;
  EXPECT_THAT(sentence_for(finding), HasSubstr("names no line of your file"));
}

TEST(CompileErrors, ReachTheReport) {
  const std::string source = edit(solution("discs"), "int player = 1; ", "\tint player = 1 //!\n");
  for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
    const Report report = check("discs", source, {}, {compiler});
    const CompileError said = report.compile_error.value_or(CompileError{});
    EXPECT_EQ(said.explanation, "A `;` is missing after `1`.") << said.compiler_said;
    EXPECT_EQ(said.line, marked_line(source));
    EXPECT_EQ(report.score(), 0);
  }
}

}  // namespace
}  // namespace coursekit
