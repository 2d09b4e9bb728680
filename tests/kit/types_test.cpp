// Every kind of value, and all that a program can be given, on the lab `kinds` among the fixtures.
// Its seeded mistakes, which `verify` judges, are the wrong programs; these are the right ones.
#include "base/pattern.h"
#include "kit/kinds.h"

namespace coursekit {
namespace {

class Types : public Kinds {};

TEST_F(Types, StructsMayHaveOtherNamesAndAnotherOrder) {
  EXPECT_EQ(check_kinds(in_own_words()).score(), kOpenPoints);
}

TEST_F(Types, ClangGivesTheSameVerdict) {
  EXPECT_EQ(check("kinds", in_own_words(), {}, {course, "CXX=clang++"}).score(), kOpenPoints);
}

TEST_F(Types, AStandInWorksOnTheStudentsOwnStruct) {
  const Report report = check_kinds(edit(in_own_words(), "where.y += by.y", "where.y -= by.y"));
  EXPECT_THAT(failed_functions(report), ElementsAre("move_town.behavior"));
  EXPECT_EQ(check_of(report, "move_all.behavior").status, Status::kPass);
}

TEST_F(Types, AStructThatLacksAMemberIsAWrongSignature) {
  EXPECT_THAT(failed_functions(check_kinds(edit(right, "    unsigned people;\n", ""))),
              AllOf(Contains("move_town.signature"), Contains("move_all.signature")));
}

TEST_F(Types, APointerWillDoForAnArrayAndAConstReferenceForACopy) {
  std::string source = edit(right, "const int values[]", "const int* values");
  source = edit(source, "Point by", "const Point& by");
  source = edit(source, "char text[]", "char* text");
  EXPECT_EQ(check_kinds(source).score(), kOpenPoints);
}

TEST_F(Types, ValuesAreShownAsAStudentWouldWriteThem) {
  std::string source = edit(right, "% 2 == 0", "% 2 == 1");
  source = edit(source, "= corner;", "= corner + 1;");
  source = edit(source, "'!'", "'?'");
  source = edit(source, "return nullptr", "return values");
  const Report report = check_kinds(source);
  const auto shown = [&](const std::string& id) {
    const Check& check = check_of(report, id + ".behavior");
    return check.called + "\n" + check.expected + "\n" + check.actual;
  };
  EXPECT_THAT(shown("evens"), AllOf(HasSubstr("evens({4, 7, 2})"), HasSubstr("{4, 2}")));
  EXPECT_THAT(shown("transpose"), HasSubstr("{{1, 3}, {3, 4}}"));
  EXPECT_THAT(shown("shout"), AllOf(HasSubstr("shout(\"hey\")"), HasSubstr("\"hey?\"")));
  EXPECT_THAT(shown("first_negative"), HasSubstr("nullptr"));
}

TEST_F(Types, ATraceShowsAStructChanging) {
  const Finished traced =
      kit({"trace", saved(edit(in_own_words(), "where.y += by.y", "where.y -= by.y"))}, {course});
  EXPECT_THAT(traced.out, AllOf(HasSubstr("move_town("), HasSubstr("-2"), HasSubstr("\"Ely\"")));
}

TEST_F(Types, ATraceTakesACallOfOnesOwn) {
  const std::string file = saved(right);
  for (const auto& [call, result] : Files{{"evens({1, 6, 8})", "{6, 8}"},
                                          {"transpose({{1, 2}, {5, 6}})", "{{1, 5}, {2, 6}}"},
                                          {R"(longest({"a", "b, c"}, 2))", "returns 1"},
                                          {R"(move_town({"Rye", {1, 1}, 5}, {2, 3.5}))", "4.5"}}) {
    const Finished traced = kit({"trace", file, "--call", call}, {course});
    EXPECT_THAT(traced.out, HasSubstr(result)) << traced.err;
  }
}

TEST_F(Types, APrintedDecimalMayBeOffByTheTolerance) {
  EXPECT_EQ(check_kinds(edit(right, "rate / 3", "rate / 3 + 0.001")).score(), kOpenPoints);
  EXPECT_THAT(with_status(check_kinds(edit(right, "rate / 3", "rate / 3 + 0.004")), Status::kFail),
              Contains("game.usual"));
}

TEST_F(Types, TextThatWasGivenIsDataAndNoWording) {
  const auto failed_with = [&](const std::string& line) {
    return failed_functions(check_kinds(edit(right, "\"Line: \" << line", line)));
  };
  EXPECT_THAT(failed_with("\"Copied: \" << line"), ElementsAre("save.output"));
  EXPECT_THAT(failed_with("\"Line: \" << line.substr(1)"), Contains("save.behavior"));
}

TEST_F(Types, FilesMayBeReadAndWrittenWithStdio) {
  std::string source =
      edit(right, "ofstream out(\"copy.txt\");", R"(FILE* out = fopen("./copy.txt", "w");)");
  source = edit(source, R"(out << "Line: " << line << endl;)",
                R"(fprintf(out, "Line: %s\n", line.c_str());)");
  source = edit(source, "line.c_str());\n    }", "line.c_str());\n    }\n    fclose(out);");
  EXPECT_EQ(check_kinds(source).score(), kOpenPoints);
}

TEST_F(Types, EachStreamOfAFileHasItsOwnPositionAndMode) {
  const std::string source = edit(right, "ofstream out(\"copy.txt\");", R"(
    ofstream("copy.txt") << "old text";
    fstream both("copy.txt");
    ofstream more("copy.txt", ios::app);
    both << "new" << flush;
    const bool at_end = more.tellp() == 8;
    more << "!" << flush;
    string seen;
    getline(ifstream("copy.txt"), seen);
    ofstream out(at_end && both.tellp() == 3 && seen == "new text!" ? "copy.txt" : "/dev/null");)");
  EXPECT_THAT(failed_functions(check_kinds(source)), IsEmpty());
}

TEST_F(Types, AFileThatIsNotGivenIsExplainedEvenIfItLiesBesideTheProgram) {
  write_file(at("rates.txt"), "1\n");
  saved(edit(right, "\"rate.txt\"", "\"rates.txt\""));
  const Report report = report_of(
      run_in(at(""), {in_build("tools/coursekit"), "check", "--format", "json"}, {course}));
  EXPECT_EQ(check_of(report, "game.usual").code, Code::kOpensOtherFile);
}

TEST_F(Types, StartCopiesTheDataAndRunUsesRealFiles) {
  ASSERT_EQ(kit({"start", "kinds", at("work")}, {course}).status, 0);
  write_file(at("work/kinds.cpp"), right);
  const Finished ran =
      run_in(at("work"), {in_build("tools/coursekit"), "run", "--arguments", "\"other rate.txt\""},
             {course});
  EXPECT_THAT(ran.out, HasSubstr("A third of the rate is")) << ran.err;
  EXPECT_TRUE(fs::exists(at("work/copy.txt")));
}

TEST_F(Types, ATranscriptOfAnExecutableCanEndTheInput) {
  const std::string program = in_build("solutions/types-kinds_solution");
  write_file(at("rate.txt"), "3\n");
  write_file(
      at("game.txt"),
      "Type some lines.\n«one two»\n«Ctrl-D»\nThe die shows 0.\nA third of the rate is 1.000.\n");
  const Finished recorded =
      run_in(at(""), {in_build("tools/coursekit"), "transcript", "record", program, "game.txt"});
  EXPECT_THAT(read_file(at("game.txt")), AllOf(HasSubstr("«Ctrl-D»"), HasSubstr("is 1.000.")))
      << recorded.err;
  EXPECT_EQ(read_file(at("copy.txt")), "Line: one two\n");
}

}  // namespace
}  // namespace coursekit
