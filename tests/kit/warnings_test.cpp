// What a student is told about a likely bug in code that compiles, and at which line.
#include "errors/warnings.h"

#include "base/files.h"
#include "kit/marked_program.h"
#include "program/program.h"

namespace coursekit {
namespace {

std::vector<Finding> bugs_in(const std::string& source) {
  const Program program(source, Isolation::kNone, {});
  EXPECT_FALSE(program.outline().tree.has_errors) << source;
  return likely_bugs(program.outline());
}

Strings warnings_about(const std::string& source) {
  Strings found;
  for (const Finding& bug : bugs_in(source))
    found.push_back(fmt::format("{} at {}", name_of(bug.code), bug.at.line));
  return found;
}

TEST(Warnings, AreShownByTheirRecords) {
  for (const Code code : all_codes()) {
    if (is_compile_error(code) || record_of(code).example.form != FaultExample::kSnippet) continue;
    const std::string source = own_program_of(code);
    const std::vector<Finding> bugs = bugs_in(source);
    ASSERT_EQ(bugs.size(), 1U) << code;
    EXPECT_EQ(bugs[0].code, code);
    EXPECT_EQ(bugs[0].at.line, marked_line(source)) << code;
    expect_whole_sentence(bugs[0]);
  }
}

TEST(Warnings, OfAFormatAreOnlyThoseThatDoHarm) {
  const auto about = [](const std::string& code) {
    return warnings_about("#include <cstdio>\nint main() { char word[9] = \"\"; " + code + " }");
  };
  EXPECT_THAT(about(R"(printf("%d", 2.5);)"), ElementsAre("format-differs at 2"));
  EXPECT_THAT(about(R"(int n = 0; scanf("%d", n);)"), ElementsAre("format-differs at 2"));
  EXPECT_THAT(about(R"(printf("%d", sizeof word);)"), IsEmpty());
  EXPECT_THAT(about(R"(scanf("%s", &word);)"), IsEmpty());
}

TEST(Warnings, ThatAreNearlyAlwaysBugs) {
  for (const MarkedCode& bug : std::vector<MarkedCode>{
           {"returns-local", "", "int* made() { int own[3] = {}; return own; } //!"},
           {"maybe-unset", "int sum;\nfor (int i = 0; i < total; i++) sum += marks[i]; //!"},
           {"maybe-unset",
            "int most;\nfor (int i = 0; i < 3; i++)\n"
            "if (marks[i] > 0 && marks[i] > most) most = marks[i]; //!"},
           {"maybe-unset", "int sum;\nif (total)\nsum = 1;\nscore += sum; //!"},
           {"shadowed-variable", "if (score) {\nint total = 5; //!\n}\ncout << total;"},
           {"shadowed-variable",
            "while (cin) {\nint score = 1; //!\ncout << score;\nbump(score);\n}"},
           {"shadowed-variable", "",
            "void ask(int& n) {\nif (cin) {\nint n; //!\ncin >> n;\ncout << n;\n}\n}"},
           {"bare-alternative", "if (total == 'y' || 'Y' || 'j') score++; //!"},
           {"bare-alternative", "string reply;\nif (reply != \"y\" && \"n\") score++; //!"},
           {"comparison-stored", "if (total = cin.get() == 'y') score++; //!"},
           {"comparison-stored",
            "char pair[] = \"ab\", each;\nwhile ((each = pair[total] != 0)) total++; //!"},
           {"function-not-called", "if (total) bump; //!"},
           {"function-not-called", "if (twice) total++; //!"},
           {"function-not-called", "cout << twice; //!"},
           {"multi-character-quote", "cout << '/n'; //!"},
           {"new-with-parentheses", "int* more;\nmore = new int(3); //!\nclear_all(more, 3);"},
           {"reopens-stream", "freopen(\"in.txt\", \"r\", stdin); //!"}}) {
    const std::string source = program_with(bug);
    EXPECT_THAT(warnings_about(source),
                ElementsAre(fmt::format("{} at {}", bug.code, marked_line(source))))
        << bug.in_main << bug.above_main;
  }
}

TEST(Warnings, NameTheVariableThatIsHidden) {
  const std::vector<Finding> bugs =
      bugs_in("int main() {\nint sum = 0;\n{ int sum = 2; }\nreturn sum;\n}\n");
  ASSERT_EQ(bugs.size(), 1U);
  EXPECT_EQ(bugs[0].facts.variable, "sum");
  EXPECT_EQ(bugs[0].facts.line, 2);
}

TEST(Warnings, SpareHarmlessCode) {
  for (const char* code : {
           "int n; bool asking = true;\nwhile (asking) { cin >> n; asking = n < 1; }\ntotal = n;",
           "int n; bool valid = false;\nwhile (!valid) { n = twice(1); valid = n; }\ntotal = n;",
           "int n;\nif (total < 1) n = 1; else if (total >= 1) n = 2;\nscore = n;",
           "int most;\nfor (int i = 0; i < 3; i++) if (i == 0 || marks[i] > most) most = marks[i];",
           "int last;\nfor (int i = 0; i < 3; i++) { if (i > 0) total += last; last = i; }",
           "for (int i = 0; i < 3; i++) for (int i = 0; i < 2; i++) cout << i;",
           "#if 0\nthis doesn't count, 'at all'\n#endif",
           "int i;\nfor (int i = 0; i < 3; i++) cout << i;",
           "void bump(int&);\nvoid later();\nbump(total);",
           "if (score) { int total = twice(score); cout << total; }\ncout << total;",
           "while (cin) { int score; cin >> score; total += score; }",
           "while (total < 3) { int score = total; bump(score); total = score; }\ncout << score;",
           "int* one = new int(5);\nbump(*one);\ncout << *one << one[0];\ndelete one;",
           "int (*chosen)(int) = twice;\nchosen = twice;\n(void)bump;\ntotal = chosen(1);",
           R"(cout << '\n' << '\'' << '\\' << '\x41' << '\033' << '"' << "it's" << 1'000;)",
       })
    EXPECT_THAT(warnings_about(program_with({"", code})), IsEmpty()) << code;
}

TEST(Warnings, SpareRightPrograms) {
  Strings sources{solution("discs"), solution("gameof23")};
  for (const fs::path& file : entries_of(fixture("programs"))) sources.push_back(read_file(file));
  for (const std::string& source : sources)
    EXPECT_THAT(warnings_about(source), IsEmpty()) << source.substr(0, 200);
}

}  // namespace
}  // namespace coursekit
