// What a student is told about the frightening failures, and at which line.
#include "kit/testing.h"
#include "program/instrument.h"
#include "program/program.h"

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

TEST(PlainWords, AFaultFailsItsOwnFunctionAtItsOwnLine) {
  for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
    for (const Case& fault : std::vector<Case>{
             {"pegs[3] = 0;", "writes element 3 of an array of 3"},
             {"discs += pegs[-1];", "reads element -1 of an array of 3"},
             {"int own[2] = {}; own[peg + 1] = 1;", "element 3 of an array of 2"},
             {"discs /= peg - 2;", "divides by zero"},
             {"remove_discs(pegs, peg, discs);", "endless recursion"},
             {"while (discs > 0) {}", "endless loop"},
             {"while (discs > 0) cout << \"again\\n\";", "keeps printing"},
             {"int* gone = new int[1]; delete[] gone; discs = *gone;", "after it was deleted"},
             {"int* one = new int; delete one; delete one;", "memory that was already deleted"},
             {"terminate();", "aborts the program"},
             {"int* none = nullptr; *none = 1;", "pointer that is `nullptr`"},
             {"string().at(1);", "a position outside a string"},
             {"string bar; bar[peg] = '%';", "asks a `string` for an element"},
             {"const string who = \"Human\"; discs += who[10];", "asks a `string` for an element"},
             {"string none; discs += none.back();", "asks a `string` for an element"},
             {"stoi(\"two\");", "gives `stoi` text that does not begin with a number"},
             {"throw 1;", "throws an exception that nothing catches"}}) {
      const Report report = check("discs", with_body(fault.code), {}, {compiler});
      EXPECT_THAT(check_of(report, "remove_discs.behavior").message,
                  AllOf(HasSubstr(fault.words), testing::ContainsRegex("line [45] ")))
          << compiler;
      EXPECT_THAT(failed_functions(report), ElementsAre("remove_discs.behavior"));
      EXPECT_EQ(check_of(report, "switch_player.behavior").status, Status::kPass);
    }
  }
}

// Whether UBSan's test of this name stays in a function with this body.
bool keeps_test(const std::string& name, const std::string& body) {
  const Program program(
      "#include <iomanip>\n#include <iostream>\n#include <sstream>\n#include <vector>\n"
      "using namespace std;\nstruct Log { int lines; ostream* to; };\nostream& chosen();\n"
      "ostream* kept;\nostringstream shared;\n"
      "void show(Log log, vector<ostream*> all, vector<string> words, void* any, int& count, "
      "int pegs[], ostringstream& given) {" +
          body + "}\n",
      Isolation::kNone, {});
  EXPECT_FALSE(program.outline().tree.has_errors) << body;
  return !contains(instrumented(program.outline(), {}), '"' + name + '"');
}

TEST(PlainWords, OnlyAFunctionWithNoObjectOfItsOwnGoesWithoutTheTestOfAClass) {
  EXPECT_FALSE(keeps_test("vptr", "cout << setw(3) << log.lines << words[0] << pegs[0] << endl;"));
  EXPECT_FALSE(
      keeps_test("vptr", "istringstream own(words[0]); if (!(own >> count)) own.clear();"));
  for (const std::string stream :
       {"*log.to", "*all[0]", "chosen()", "(chosen())", "*kept", "*(ostream*)any", "(ostream&)cin",
        "shared", "given", "ostringstream& other = given; other"})
    EXPECT_TRUE(keeps_test("vptr", stream + " << 1;")) << stream;

  for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
    const Report report = check(
        "discs",
        with_body("struct A { virtual ~A() {} } a; struct B : A { void go() {} }; ((B&)a).go();"),
        {}, {compiler});
    EXPECT_THAT(check_of(report, "remove_discs.behavior").message,
                HasSubstr("does not point to an object"));
  }
}

TEST(PlainWords, OnlyAFunctionThatMakesNoAddressGoesWithoutTheTestsOfOne) {
  EXPECT_FALSE(keeps_test("null", "cout << \"Peg \" << count << log.lines << words[0] << endl;"));
  for (const char* body :
       {"count = pegs[0];", "int own[2] = {}; count = own[count];", "cout << \"Peg\" + count;",
        "cout << any;", "count = *&log.lines;", "cout << (long&)count;",
        "cout << reinterpret_cast<long&>(count);", "cout << words[0].c_str();", "new int;"})
    EXPECT_TRUE(keeps_test("null", body)) << body;

  // A function that goes without them is given a bad reference, by its caller or by its helper.
  const std::string helpers =
      "#include <vector>\nvoid add(int& to) { ++to; }\nint& lost() { int own = 1; return own; }\n"
      "int found() { return lost(); }\nint first() { std::vector<int> none; return none[0]; }\n";
  for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
    for (const Case& fault :
         std::vector<Case>{{"int* none = nullptr; add(*none);", "pointer that is `nullptr`"},
                           {"discs += first();", "vector"}}) {
      const Report report = check("discs", helpers + with_body(fault.code), {}, {compiler});
      EXPECT_THAT(check_of(report, "remove_discs.behavior").message, HasSubstr(fault.words))
          << compiler;
    }
  }
  const Report report = check("discs", helpers + with_body("discs += found();"), {}, {"CXX=g++"});
  EXPECT_THAT(check_of(report, "remove_discs.behavior").message,
              AllOf(HasSubstr("pointer to `own`, which no longer exists"),
                    testing::Not(HasSubstr("nullptr"))));
}

ReportedFault fault_in_body(const std::string& code) {
  return check("discs", with_body(code), {"--only", "remove_discs.behavior"}).faults.at(0);
}

TEST(PlainWords, AnIndexThatWasNeverSetIsNamed) {
  const ReportedFault fault =
      fault_in_body("int at; size_t other; int spare[9] = {};\ndiscs += spare[at] + other;");
  EXPECT_EQ(fault.code, Code::kStartsUnset);
  EXPECT_THAT(fault.calls.at(0).values, Contains(testing::Pair("other", "?")));
}

TEST(PlainWords, AnEndlessLoopIsNamedAtItsFirstLineWhereverItIsStopped) {
  const ReportedFault fault = fault_in_body(
      "unsigned spins = 0;\nwhile (peg >= 0) {\nspins += 3;\nspins *= 5;\nspins /= 2;\n}");
  EXPECT_EQ(fault.shows_at, 6);
}

TEST(PlainWords, TextWithNoEndIsNamed) {
  EXPECT_THAT(fault_in_body("char word[9]; word[0] = 'a'; word[1] = 'b';\ncout << word;").message,
              HasSubstr("`word[2]` was never given a value, and no `'\\0'` before it"));
  EXPECT_THAT(fault_in_body("char word[9];\ncout << word;").message,
              HasSubstr("`word[0]` was never given a value."));
  EXPECT_THAT(fault_in_body("char word[9];\ncout << word[peg + 9];").message,
              AllOf(HasSubstr("outside"), Not(HasSubstr("text"))));
}

TEST(PlainWords, AStringMayBeReadUpToItsLength) {
  const Report report = check(
      "discs",
      with_body("string word = \"ab\"; word[0] = word.back(); discs += word[2] + word[0] - 'b';"));
  EXPECT_EQ(check_of(report, "remove_discs.behavior").status, Status::kPass);
}

TEST(PlainWords, TheLibrarysOwnChecksNameWhatWasMisused) {
  for (const auto& [header, fault] : std::vector<std::pair<std::string, Case>>{
           {"array",
            {"struct { array<int, 2> two; int next; } own{}; own.two[peg] = 1;",
             "a `std::array` for an element"}},
           {"bits/stdc++.h",
            {"vector<int> roomy; roomy.reserve(9); roomy[peg] = 1;", "a `vector`"}},
           {"bits/stdc++.h", {"unique_ptr<vector<int>> none; (*none).clear();", "`nullptr`"}},
           {"bits/stdc++.h", {"discs = clamp(discs, 9, 1);", "values that it does not accept"}},
           {"stack", {"stack<int> none; discs += none.top();", "a `stack` for an element"}},
           {"optional", {"optional<int> none; discs += *none;", "holds no value"}}}) {
    const Report report = check("discs", "#include <" + header + ">\n" + with_body(fault.code));
    EXPECT_THAT(check_of(report, "remove_discs.behavior").message,
                AllOf(HasSubstr(fault.words), HasSubstr("line 6 ")));
  }
}

TEST(PlainWords, AVariableWithNoDefinitionIsNamed) {
  const std::string declared =
      "#include <string>\nextern int turns;\nextern std::string title;\nextern \"C\" int key();\n"
      "struct Rules { static int played; static const int kMost = 3; };\n";
  for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
    for (const Case& fault : std::vector<Case>{
             {"++turns;", "`turns`, which is declared but never defined"},
             {"cout << title;", "`title`, which is declared but never defined"},
             {"if (peg < 0) ++turns; discs += Rules::played;", "`Rules::played`, which"},
             {"discs = min(discs, Rules::kMost);", "`Rules::kMost`, which"},
             {"discs += key();", "declared but not written yet"}}) {
      const Report report = check("discs", declared + with_body(fault.code), {}, {compiler});
      EXPECT_THAT(check_of(report, "remove_discs.behavior").message,
                  AllOf(HasSubstr(fault.words), HasSubstr("line 10 ")))
          << compiler;
      EXPECT_EQ(check_of(report, "switch_player.behavior").status, Status::kPass);
    }
  }
}

TEST(PlainWords, AVirtualFunctionWithNoBodyIsNotCalledAMisuseOfMemory) {
  const std::string classes =
      "struct Player { virtual int pick(); virtual ~Player() {} };\n"
      "struct Robot : Player { int pick() { return 0; } };\n";
  for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
    const Report report =
        check("discs", classes + with_body("Player one; discs += one.pick();"), {}, {compiler});
    EXPECT_THAT(check_of(report, "remove_discs.behavior").message,
                HasSubstr("calls `Player::pick`, but no function of exactly that name is written"))
        << compiler;
    EXPECT_EQ(check_of(report, "switch_player.behavior").status, Status::kPass);
  }
  const Report overridden = check("discs", classes + with_body("Robot one; discs += one.pick();"));
  EXPECT_EQ(check_of(overridden, "remove_discs.behavior").status, Status::kPass);
  const Report unrelated =
      check("discs", classes + with_body("if (peg < 0) Player().pick(); *(int*)0x7000000 = 1;"));
  EXPECT_THAT(check_of(unrelated, "remove_discs.behavior").message,
              HasSubstr("memory that is not its own"));
}

TEST(PlainWords, ACallPassesOnlyByReturning) {
  for (const Case& fault : std::vector<Case>{
           {"pegs[peg] -= discs; cout << \"[  PASSED  ]\"; exit(0);", "ends the whole program"},
           {"cin >> discs;", "one value too many"},
           {"for (;;) new string(1000000, 'x');", "MB of memory"}}) {
    const Check result = check_of(check("discs", with_body(fault.code)), "remove_discs.behavior");
    EXPECT_EQ(result.status, Status::kFail);
    EXPECT_THAT(result.message, HasSubstr(fault.words));
  }
}

// Where the system is slow to hand memory out, such a loop passes the usual time limit before it
// reaches the memory limit. This one does so everywhere, by waiting once when it has 150 MB.
TEST(PlainWords, ALoopThatEatsMemorySlowlyIsStillOutOfMemory) {
  const std::string source = with_body(
      "for (int count = 0;; count++) { new string(1000000, 'x');"
      " while (count == 150 && clock() < CLOCKS_PER_SEC * 3 / 4) {} }");
  EXPECT_EQ(check_of(check("discs", source), "remove_discs.behavior").code, Code::kOutOfMemory);
}

TEST(PlainWords, AnUnsetVariableGetsTheSameVerdictEveryTime) {
  const std::string source = with_body("int extra; discs += extra;");
  const Report report = check("discs", source);
  EXPECT_THAT(failed_functions(report), ElementsAre("remove_discs.behavior"));
  for (int again = 0; again < 3; ++again)
    EXPECT_EQ(to_json(check("discs", source)), to_json(report));
}

TEST(PlainWords, APrototypeThatDiffersFromItsDefinition) {
  const Report report = check("discs", edit(solution("discs"), "switch_player(int& player);",
                                            "switch_player(int player);"));
  ASSERT_EQ(report.warnings.size(), 1U);
  EXPECT_THAT(report.warnings[0].message, HasSubstr("differs from its definition on line"));
  EXPECT_THAT(check_of(report, "game.one_peg").message, HasSubstr("by a prototype that differs"));
}

TEST(PlainWords, CerrIsASlipUnlessItIsOnlyANote) {
  const std::string source = solution("discs");
  EXPECT_THAT(check_of(check("discs", edit_in(source, "check_peg_range", "cout", "cerr")),
                       "check_peg_range.output")
                  .message,
              HasSubstr("goes to `cerr`"));
  EXPECT_EQ(
      check("discs", edit_in(source, "ask_peg", "cout", "cerr << \"here\";\n    cout")).score(),
      100);
}

TEST(Hints, FitTheCauseOrElseTheSymptom) {
  const std::string stays_left = edit(solution("discs"), "right << setw(SHARE", "setw(SHARE");
  for (const auto& [function, from, to, words] : std::vector<std::array<std::string, 4>>{
           {"read_peg_count", " || count > max_pegs", "", "go round again"},
           {"draw_row", "100.0", "100", "each fraction"},
           {"draw_row", "right << setw(INDEX", "setw(INDEX", "`left` stays set"},
           {"draw_row", "setw(GAP_WIDTH)", "setw(GAP_WIDTH - 1)", "sets the width"},
           {"show_smallest", "pegs[i] > 0 && (smallest == 0 ||", "(i == 0 ||", "first step"},
           {"show_smallest", "<< endl;", "<< endl; return;", "this statement for"},
           {"show_average", "> 0", ">= 0", "condition be true"},
           {"show_average", "total / in_use", "1.0 * (int(total) / in_use)", "each fraction"},
           {"show_average", "setprecision(2) << ", "", "stays set until"},
           {"show_average", "<< endl", "<< ' ' << endl", "closing quote"},
           {"ask_peg", "cout", "cin >> ws; cout", "this statement for"},
           {"check_peg_has_discs", "peg = ask_peg", "ask_peg", "hands back a value"},
           {"check_peg_has_discs", "if (", "while (", "first tested"},
           {"read_move", "check_peg_range(player, peg, size);", "", "before you know"},
           {"read_move", "discs < 1 ||", "discs == 0 ||", "go round again"},
           {"announce_winner", "2 : 1", "1 : 2", "condition be true"}}) {
    const Report report = check("discs", edit_in(stays_left, function, from, to));
    ASSERT_NE(report.next_step(), nullptr);
    EXPECT_THAT(report.next_step()->id.text(), testing::StartsWith(function));
    EXPECT_THAT(report.next_step()->hint, AllOf(HasSubstr(words), HasSubstr("?")));
    const Strings screen = lines_of(to_text(report, {.height = 23}));
    EXPECT_LE(screen.size(), 23U) << join(screen, "\n");
    for (const std::string& line : screen) EXPECT_LE(character_count(line), 80U) << line;
  }
}

}  // namespace
}  // namespace coursekit
