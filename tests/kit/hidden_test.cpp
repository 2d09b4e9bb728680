// In the lab `kinds`, the word zanzibar marks all that students must not see.
#include <nlohmann/json.hpp>

#include "kit/kinds.h"

namespace coursekit {
namespace {

class Hidden : public Kinds {
 protected:
  static void expect_no_secret(const fs::path& folder) {
    ASSERT_THAT(files_below(folder), Not(IsEmpty()));
    for (const fs::path& file : files_below(folder))
      EXPECT_FALSE(contains(lower(file.string() + read_file(file)), "zanzibar")) << file;
  }

  const std::string fails_hidden = edit(right, "() > words", "() >= words");
};

TEST_F(Hidden, AStudentIsToldOnlyHowManyPoints) {
  const std::string file = saved(fails_hidden);
  EXPECT_THAT(kit({"check", file}, {course}).out, HasSubstr("4 points more"));
  for (const Strings& command : std::vector<Strings>{{"check", file, "--all"},
                                                     {"check", file, "--format", "json"},
                                                     {"check", file, "--format", "junit"},
                                                     {"hint", file},
                                                     {"trace", file, "--only", "longest"},
                                                     {"start", "kinds", at("work")}}) {
    const Finished finished = kit(command, {course});
    EXPECT_EQ(finished.status, 0) << join(command, " ") << finished.err;
    EXPECT_THAT(lower(finished.out + finished.err), Not(HasSubstr("zanzibar")));
  }
  expect_no_secret(at("work"));
}

TEST_F(Hidden, TheyCountInGradeAsInCheckWithHidden) {
  write_tree(at("class"), {{"right.cpp", right}, {"ties.cpp", fails_hidden}});
  const Finished graded = kit({"grade", "kinds", at("class"), "--out", at("out")}, {course});
  ASSERT_EQ(graded.status, 0) << graded.err;
  const Table rows = read_table(at("out/grades.csv"));
  EXPECT_EQ(std::stod(rows.at(0).at("score")), kAllPoints);
  EXPECT_EQ(std::stod(rows.at(1).at("score")), kAllPoints - 1);
  EXPECT_THAT(with_status(check_kinds(fails_hidden, {"--hidden"}), Status::kFail),
              ElementsAre("longest.hidden"));
}

TEST_F(Hidden, GradescopeShowsThemOnlyOncePublished) {
  auto results = nlohmann::json::parse(
      kit({"check", saved(fails_hidden), "--format", "gradescope"}, {course}).out);
  EXPECT_EQ(results["score"], kAllPoints - 1);
  double hidden_points = 0;
  for (nlohmann::json& test : results["tests"]) {
    if (test.value("visibility", "") != "after_published") continue;
    hidden_points += test["max_score"].get<double>();
    test = nullptr;
  }
  EXPECT_EQ(hidden_points, kAllPoints - kOpenPoints);
  EXPECT_THAT(lower(results.dump()), Not(HasSubstr("zanzibar")));
}

TEST_F(Hidden, TheStudentsPackageHasNone) {
  ASSERT_EQ(kit({"package", "student", "--out", at("kit.tar.gz")}, {course}).status, 0);
  ASSERT_EQ(run_in(at(""), {"tar", "xzf", "kit.tar.gz"}).status, 0);
  expect_no_secret(at("coursekit"));
}

TEST_F(Hidden, AnInstallationHasNoneAndRefusesToGrade) {
  const auto install = [&](Strings more) {
    more.insert(more.begin(), {"install-assignments", at("prefix")});
    return kit(more, {course}).status;
  };
  ASSERT_EQ(install({"--hidden"}), 0);
  ASSERT_EQ(install({}), 0);
  expect_no_secret(at("prefix"));

  fs::create_directories(at("prefix/bin"));
  fs::create_directories(at("prefix/lib/coursekit/tools"));
  fs::copy(in_build("tools/coursekit"), at("prefix/bin"));
  for (const char* tool :
       {"coursekit-parser", "coursekit-confine", "libcoursekit-runtime.so", "bridge.h"})
    fs::copy(in_build("tools") / tool, at("prefix/lib/coursekit/tools"));
  const auto installed = [&](Strings arguments) {
    arguments.insert(arguments.begin(), at("prefix/bin/coursekit"));
    return run_in("", arguments, {"COURSEKIT_COURSE="});
  };
  const std::string file = saved(fails_hidden);
  EXPECT_EQ(installed({"check", file}).out, kit({"check", file}, {course}).out);
  const std::string edition = check_kinds(fails_hidden, {"--hidden"}).edition;
  EXPECT_THAT(installed({"--version"}).out, HasSubstr("kinds: tests of edition " + edition + "\n"));
  write_tree(at("class"), {{"right.cpp", right}});
  expect_refusal(installed({"grade", "kinds", at("class"), "--out", at("out")}), "hidden");
}

}  // namespace
}  // namespace coursekit
