// Programs of several files, and several programs under one grade, on the example labs `till` and
// `outing`. All students here are made up.
#include "kit/example_lab.h"
#include "kit/grading.h"

namespace coursekit {
namespace {

Files till(const std::string& folder = "") {
  Files files;
  for (const char* name : {"main.cpp", "till.cpp", "till.h"})
    files.emplace_back(folder + name, read_file(in_source("tests/examples/solutions/till") / name));
  return files;
}

Files changed(Files files, const std::string& name, const std::string& from,
              const std::string& to) {
  for (auto& [path, text] : files) {
    if (path.ends_with(name)) text = edit(text, from, to);
  }
  return files;
}

Files with(Files files, const Files& more) {
  append(files, more);
  return files;
}

Files miscounting(const std::string& folder = "") {
  return changed(till(folder), "till.cpp", "return items;", "return sum;");
}

Finished run_on(const Files& files, Strings arguments, Strings variables = {}) {
  const Scratch scratch;
  write_tree(scratch.path(), files);
  arguments.insert(arguments.begin(), in_build("tools/coursekit"));
  append(variables, in_examples());
  return run_in(scratch.path(), arguments, variables);
}

Report check_files(const Files& files, const Strings& variables = {}) {
  Report report = report_of(run_on(files, {"check", "--format", "json"}, variables));
  expect_sound(report);
  return report;
}

TEST(SeveralFiles, RightOnesPassHoweverTheyAreSplit) {
  const std::string own =
      "#include \"till.h\"\nconst int NONE = 0;\nstatic int half(int n) { return n / 2; }\n";
  const Files clashing = with(changed(changed(till(), "till.cpp", "#include \"till.h\"\n", own),
                                      "till.cpp", "price > 0", "price > half(NONE)"),
                              {{"spare.cpp", own}});
  // The header needs what each source has before it.
  const std::string before = "#include <string>\nusing namespace std;\n#include \"till.h\"";
  const Files leaning =
      changed(changed(changed(till(), "till.h", "int note;", "int note;\n    string unused;"),
                      "till.cpp", "#include \"till.h\"", before),
              "main.cpp", "#include \"till.h\"", before);
  Files from_windows = with(till(), {{"unused.h", "no code /*"}});
  for (auto& file : from_windows)
    file.second = "\uFEFF" + replace_all(trim(file.second), "\n", "\r\n");
  for (const Files& files : {till(), clashing, leaning, from_windows})
    EXPECT_EQ(check_files(files).score(), 30);
  EXPECT_EQ(check_files(till(), {"CXX=clang++"}).score(), 30);
  EXPECT_EQ(run_on(till(), {"check", "till.h"}).status, 0);
  EXPECT_EQ(run_on(till(), {"check", "main.cpp"}).status, 0);
  expect_refusal(run_on(with(till(), {{"old.cpp", till()[0].second}}), {"check"}),
                 "could be part of main.cpp or old.cpp");
}

TEST(SeveralFiles, AnAssignmentOfOneFileMayBeSplitToo) {
  const std::string whole = example("tank");
  const size_t main = whole.find("int main()");
  const size_t methods = whole.find("Tank::Tank(int size)");
  const std::string include = "#include \"tank.h\"\n";
  const Files files{{"tank.h", whole.substr(0, main)},
                    {"tank.cpp", include + whole.substr(methods)},
                    {"go.cpp", include + whole.substr(main, methods - main)},
                    {"notes.cpp", "not code"}};
  EXPECT_EQ(check_files(files).score(), 40);
}

TEST(SeveralFiles, EveryPlaceNamesItsFile) {
  const Report report = check_files(miscounting());
  EXPECT_EQ(report.faults.at(0).place().text(), "till.cpp:17");
  EXPECT_THAT(run_on(miscounting(), {"check"}).out,
              AllOf(HasSubstr("till.cpp:17"), HasSubstr(">    17 |     return sum;")));
  EXPECT_THAT(run_on(miscounting(), {"check", "--format", "editor"}).out,
              testing::StartsWith("till.cpp:17:12: error"));
  EXPECT_THAT(run_on(miscounting(), {"trace"}).out,
              AllOf(HasSubstr("  till.cpp\n"), HasSubstr(">   17 return sum;")));
  EXPECT_THAT(run_on(miscounting(), {"trace", "--format", "html"}).out,
              HasSubstr("data-place=\"till.cpp:17\""));
  const Files dividing = changed(till(), "till.cpp", "till.count() == 0", "false");
  EXPECT_THAT(run_on(dividing, {"trace", "--typing", "0"}).out,
              AllOf(HasSubstr("line 40 of till.cpp"), HasSubstr("main, line 18 of main.cpp")));
}

TEST(SeveralFiles, MistakesAmongThemAreExplained) {
  const std::string include = "#include \"till.h\"\n";
  const Files unguarded = changed(changed(till(), "till.h", "#ifndef TILL_H\n#define TILL_H\n", ""),
                                  "till.h", "#endif", "");
  const std::string count = "int Till::count() const { return 0; }\n";
  const std::vector<std::tuple<Files, Code, std::string>> cases{
      {changed(unguarded, "till.cpp", include, include + include), Code::kNoIncludeGuard,
       "till.h:2"},
      {changed(till(), "main.cpp", "till.h", "till.cpp"), Code::kIncludedSource, "main.cpp:3"},
      {changed(till(), "till.h", "#endif", "int twice(int n) { return n + n; }\n#endif"),
       Code::kDefinedInHeader, "till.h:22"},
      {changed(till(), "till.h", "int count() const;", "int count() const { return 0; }"),
       Code::kDefinedTwice, "till.cpp:15"},
      {with(till(), {{"zed.cpp", include + count}}), Code::kDefinedTwice, "zed.cpp:2"},
      {changed(till(), "till.cpp", include, "\n"), Code::kDeclaredInOtherFile, "till.cpp:3"},
      {changed(till(), "till.cpp", "items++;", "cout << 1;"), Code::kMissingInclude, "till.cpp:10"},
      {changed(till(), "till.cpp", "till.h", "Till.h"), Code::kUnknownHeader, "till.cpp:1"},
      {changed(till(), "till.h", "int sum;", "int sum"), Code::kMissingSemicolon, "till.h:16"}};
  for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
    for (const auto& [files, code, place] : cases) {
      const Report report = check_files(files, {compiler});
      EXPECT_EQ(report.faults.at(0).code, code) << compiler << " " << report.faults.at(0).message;
      EXPECT_EQ(report.faults.at(0).place().text(), place) << compiler << " " << code;
    }
  }
  const Report hidden =
      check_files(changed(till(), "till.cpp", "int Till::total", "inline int Till::total"));
  EXPECT_EQ(check_of(hidden, "game.shopping").status, Status::kPass);
}

TEST(OwnMembers, AWrongMethodCostsOnlyItself) {
  for (const auto& [files, id] :
       {std::pair{miscounting(), "count.behavior"},
        {changed(till(), "till.cpp", "items(0)", "items(1)"), "new_till.behavior"},
        {changed(till(), "till.cpp", "sum += price", "sum = price"), "add.behavior"}}) {
    const Report report = check_files(files);
    EXPECT_THAT(unpaid_functions(report), ElementsAre(id));
    EXPECT_FALSE(report.lower_bound);
  }
}

TEST(OwnMembers, TheKitSaysWhenItCannotTell) {
  const Report report = check_files(changed(till(), "till.cpp", "note = number;",
                                            "note = (number * 3 + 1) % 7;\n    note *= 5;"));
  EXPECT_THAT(
      report.faults.at(0).message,
      HasSubstr("cannot tell whether the mistake is in `Till::set_note` or `Till::get_note`"));
  EXPECT_TRUE(report.lower_bound);
}

class GradingFiles : public Grading {
 protected:
  void grade_files(const std::string& assignment, const Files& files, const Strings& more = {}) {
    fs::remove_all(at("class"));
    write_tree(at("class"), files);
    const Finished finished = grade(assignment, more, in_examples());
    EXPECT_EQ(finished.status, 0) << finished.err;
  }
};

TEST_F(GradingFiles, AllOfAStudentsFilesAreKept) {
  // Canvas has renamed the files that cy handed in twice.
  const Files canvas{
      {"ann_1_10_work.zip", zip_of(till("lab/"))},   {"bo_2_20_main.cpp", till()[0].second},
      {"bo_2_21_till.cpp", miscounting()[1].second}, {"bo_2_22_till.h", till()[2].second},
      {"cy_3_30_main-1.cpp", till()[0].second},      {"cy_3_31_till-1.cpp", till()[1].second},
      {"cy_3_32_till-1.h", till()[2].second}};
  grade_files("till", canvas,
              {"--adjust", saved("marks.csv",
                                 "student,points,line,note\nbo,-1,till.h:4,Say what it is for\n")});
  EXPECT_THAT(column("score"), ElementsAre("30", "20.75", "30"));
  EXPECT_EQ(output("sources/bo-2/till.h"), till()[2].second);
  EXPECT_THAT(output("feedback/bo-2.html"),
              AllOf(HasSubstr("<a href=\"#line-till.cpp:17\">line 17 of till.cpp</a>"),
                    HasSubstr("id=\"line-till.h:4\" class=\"marked\"")));

  write_tree(at("patches"), {{"bo-2/till.cpp", till()[1].second}});
  expect_refusal(grade("till", {"--patches", at("patches")}, in_examples()),
                 "a patch is the whole of one program");
  write_tree(at("patches"), till("bo-2/"));
  fs::remove_all(at("out/.class/files"));  // it is mended from `sources`
  grade_files("till", canvas, {"--patches", at("patches")});
  EXPECT_THAT(column("count"), ElementsAre("3", "3", "3"));
  EXPECT_THAT(output("feedback/bo-2.html"), HasSubstr("now till.cpp:17"));
}

TEST_F(GradingFiles, APartCostsOnlyItself) {
  const std::string trip = example("trip");
  Files all = with(till("ann/till/"), {{"ann/trip/trip.cpp", trip}, {"bo/trip.cpp", trip}});
  append(all, with(till("cy/"), {{"cy/first.cpp", edit(trip, "return 0;", "return 0")}}));
  append(all, with(miscounting("di/"), {{"di/a.cpp", trip}}));
  grade_files("outing", all,
              {"--adjust", saved("marks.csv", "student,points,check\ndi,2,till/count.behavior\n")});
  EXPECT_THAT(column("score"), ElementsAre("40", "10", "30", "33.75"));
  EXPECT_THAT(column("trip/games"), ElementsAre("9", "9", "0", "9"));
  EXPECT_THAT(column("needs_a_person"),
              ElementsAre("", HasSubstr("The checks of the part till gave 0"),
                          HasSubstr("This part does not compile"), ""));
  EXPECT_THAT(output("feedback/di.html"), HasSubstr("line 17 of till/till.cpp"));
  EXPECT_EQ(output("sources/di/trip/trip.cpp"), trip);
  EXPECT_THAT(run_on(with(till(), {{"trip.cpp", trip}}),
                     {"check", ".", "--assignment", "outing", "--format", "gradescope"})
                  .out,
              HasSubstr("\"score\": 40"));
}

TEST(Parts, AStudentWorksOnOneAtATime) {
  EXPECT_THAT(run_on({}, {"start", "outing"}).out,
              AllOf(HasSubstr("Made outing/till/till.h"), HasSubstr("cd outing/trip")));
  EXPECT_THAT(run_on({}, {"list", "outing"}).out, HasSubstr("till/count.behavior"));
  expect_refusal(run_on(till(), {"trace", "--assignment", "outing"}), "Name trip or till instead");
}

}  // namespace
}  // namespace coursekit
