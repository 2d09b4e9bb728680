#include <unistd.h>

#include "base/pattern.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

// Each copy runs every command of its build. With these settings, ccache spares it those that an
// earlier copy or `.ci/run` has run on the same text in another folder.
const Strings kOwnCopy{
    "COURSEKIT_BUILD=", "COURSEKIT_COURSE=", "CCACHE_BASEDIR=" + fs::temp_directory_path().string(),
    "CCACHE_SLOPPINESS=pch_defines,time_macros"};

// Each of these builds a copy of the kit, as its user would.
class WithCopy : public InFolder {
 protected:
  static Finished succeed(const fs::path& folder, const Strings& arguments) {
    Finished finished = run_in(folder, arguments, kOwnCopy);
    EXPECT_EQ(finished.status, 0) << join(arguments, " ") << "\n" << finished.out << finished.err;
    return finished;
  }

  static void change(const fs::path& file, const std::string& from, const std::string& to) {
    write_file(file, edit(read_file(file), from, to));
  }

  // The compiler then gets the same options as in `.ci/run`.
  static void make_warnings_errors(const fs::path& top) {
    change(top / "meson.build", "default_options: [", "default_options: ['werror=true', ");
  }

  void expect_same_verdict(Strings coursekit) const {
    // With one more faulty helper, which only a stand-in keeps from blocking its callers.
    std::string source = read_file(fixture("programs/first_try.cpp"));
    ASSERT_TRUE(replace_matches(source, "Which peg would you like to play\\? ", "", true));
    write_file(at("discs.cpp"), source);
    fs::permissions(at("discs.cpp"), fs::perms::others_read, fs::perm_options::add);
    append(coursekit, {"check", "discs.cpp", "--format", "json"});
    const Finished finished = run_in(at(""), coursekit, kOwnCopy);
    EXPECT_EQ(finished.out, to_json(check("discs", source))) << finished.err;
    coursekit.resize(coursekit.size() - 4);
    const auto says = [&](const Strings& arguments) {
      Strings command = coursekit;
      append(command, arguments);
      command.emplace_back("discs.cpp");
      return run_in(at(""), command, kOwnCopy).out;
    };
    EXPECT_THAT(says({"trace", "--only", "read_move"}),
                AllOf(HasSubstr("runs in place of yours"), HasSubstr("       ^^^ Th")));
    EXPECT_THAT(says({"trace", "--only", "read_move", "--format", "html"}),
                HasSubstr("id=\"slider\""));
    EXPECT_THAT(says({"run"}), HasSubstr("How many pegs"));
    EXPECT_THAT(says({"hint"}), testing::ContainsRegex("^Hint [12] of"));
  }

  static void expect_no_answers(const fs::path& folder) {
    for (const fs::path& file : files_below(folder)) {
      EXPECT_FALSE(
          search(read_file(file), R"(<< "(How many discs are on|Cannot withdraw)|blame: draw_row)"))
          << file;
    }
  }
};

// Its folder's name has a space. ccache would store such paths as they are, and a later copy would
// then seem to depend on this one's files.
class OwnCourse : public WithCopy {
 protected:
  OwnCourse() { setenv("CCACHE_READONLY", "1", 1); }
  ~OwnCourse() override { unsetenv("CCACHE_READONLY"); }
};

TEST_F(OwnCourse, AnInstructorChangesTheKitAndInstallsIt) {
  const fs::path top = at("my course");
  copy_checkout(at("origin"));
  succeed(at("origin"), {"sh", "-c",
                         "git init -q && git add . && git -c user.name=x -c "
                         "user.email=x@example.edu commit -qm kit"});
  succeed(at(""), {"git", "clone", "-q", "file://" + at("origin").string(), top});
  const std::string coursekit = top / "tools/coursekit";
  write_file(top / "starter/discs/discs.cpp", "a student broke this");
  succeed(top, {coursekit, "check", "solutions/discs/discs.cpp"});
  EXPECT_FALSE(fs::exists(top / "build/build.ninja")) << "`check` needs only the students' build";
  make_warnings_errors(top);
  succeed(top, {coursekit, "grade", "--help"});
  write_file(top / "starter/discs/discs.cpp", solution("discs"));
  expect_refusal(
      run_in(top, {coursekit, "package", "student", "--out", at("leak.tar.gz")}, kOwnCopy),
      "holds much of the solution");
  write_file(top / "starter/discs/discs.cpp", starter("discs"));

  // An assignment that was made with the first release is still sound, with nothing recorded again.
  fs::copy(fixture("released/course"), top, fs::copy_options::recursive);
  EXPECT_THAT(succeed(top, {coursekit, "verify", "marks"}).out,
              HasSubstr("6 of 6 seeded mistakes"));
  succeed(top, {"meson", "test", "-C", "build", "marks.banner", "marks_test"});

  // A message changes.
  change(top / "solutions/marks/marks.cpp", "\"Mark ", "\"Score ");
  const Finished stale = run_in(top, {coursekit, "verify", "marks"}, kOwnCopy);
  EXPECT_EQ(stale.status, 1);
  EXPECT_THAT(stale.out, HasSubstr("--update"));
  EXPECT_THAT(succeed(top, {coursekit, "verify", "marks", "--update"}).out,
              HasSubstr("+ Score 0?"));
  EXPECT_THAT(read_file(top / "handouts/marks.md"),
              AllOf(HasSubstr("Score·0?"), Not(HasSubstr("Mark·0?"))));

  // An assignment is added, and then spoilt.
  fs::copy(fixture("third"), top, fs::copy_options::recursive);
  EXPECT_THAT(succeed(top, {coursekit, "verify", "tip", "--update"}).out,
              HasSubstr("5 of 5 seeded mistakes"));
  EXPECT_EQ(succeed(top, {"git", "status", "--short", "tools"}).out, "");
  change(top / "tests/tip/manifest.yaml", "total_points: 10", "total_points: 11");
  change(top / "tests/tip/mistakes.yaml", "\"1.1\"", "\"1.20\"");
  change(top / "starter/tip/tip.cpp", "[with_tip]", "[add_tip]");
  EXPECT_THAT(run_in(top, {coursekit, "verify", "tip", "--update"}, kOwnCopy).out,
              AllOf(HasSubstr("add up to 10"), HasSubstr("no line `// [with_tip]`"),
                    HasSubstr("a tenth: with_tip.behavior is `pass`")));

  // Plain Meson tests a student's file.
  succeed(top, {"meson", "configure", "build",
                "-Dsubmission=" + fixture("programs/first_try.cpp").string(), "-Dassignment=discs",
                "--prefix", at("prefix")});
  succeed(top, {"meson", "test", "-C", "build", "--suite", "student", "discs.draw_row"});
  EXPECT_EQ(run_in(top, {"meson", "test", "-C", "build", "--suite", "student", "discs.read_move"},
                   kOwnCopy)
                .status,
            1);

  // An assignment that is added after one installation is in the next.
  succeed(top, {"meson", "install", "-C", "build"});
  succeed(top, {coursekit, "new", "lab5"});
  succeed(top, {"meson", "install", "-C", "build"});
  succeed(at(""), {at("prefix/bin/coursekit"), "start", "lab5"});
  succeed(top, {coursekit, "verify", "lab5"});

  // The installation outlives the checkout, and serves a user who can write nowhere.
  fs::remove_all(top);
  expect_no_answers(at("prefix/lib/coursekit/tests"));
  EXPECT_THAT(entries_of(at("prefix/lib/coursekit/solutions")),
              testing::Each(testing::ResultOf([](const fs::path& file) { return read_file(file); },
                                              testing::StartsWith("\177ELF"))));
  fs::permissions(at(""), fs::perms::others_exec, fs::perm_options::add);
  Strings installed{at("prefix/bin/coursekit")};
  if (geteuid() == 0)
    installed.insert(installed.begin(),
                     {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"});
  expect_same_verdict(installed);
  succeed(at(""), {at("prefix/bin/coursekit"), "start", "tip"});
  // With no solution there, the starter is what it tests.
  EXPECT_THAT(run_in(at(""), {at("prefix/bin/discs_test")}, kOwnCopy).out,
              HasSubstr("is not written yet"));
  succeed(at(""),
          {at("prefix/bin/discs_test"), "--submission=discs.cpp", "--gtest_filter=DrawRow.*"});
}

using HandOut = WithCopy;

TEST_F(HandOut, TheStudentsPackageRunsOrBuildsElsewhereAndHoldsNoAnswers) {
  ASSERT_EQ(kit({"package", "student", "--out", at("kit.tar.gz")}).status, 0);
  succeed(at(""), {"tar", "xzf", "kit.tar.gz"});
  expect_no_answers(at("coursekit"));
  const std::string coursekit = at("coursekit/tools/coursekit");
  expect_same_verdict({coursekit});
  EXPECT_THAT(entries_of(at("coursekit/build")), ElementsAre(at("coursekit/build/student-carried")))
      << "nothing should have been built";
  EXPECT_EQ(succeed(at(""), {coursekit, "--version"}).out, kit({"--version"}).out);

  // One of the carried tools does not work here.
  write_file(entries_of(at("coursekit/built")).at(0) / "tools/coursekit-parser",
             "for another processor");
  fs::remove(at("coursekit/build/student-carried/proof"));
  EXPECT_THAT(succeed(at(""), {coursekit, "list"}).err, HasSubstr("does not suit this machine"));
  expect_same_verdict({coursekit});
  EXPECT_FALSE(fs::exists(at("coursekit/build/student"))) << "clang++ should have built it";
  EXPECT_THAT(run_in("", {coursekit, "play", "discs"}, kOwnCopy).out, HasSubstr("How many pegs"));

  // A new package goes over this one, whose build is newer than every file in it. It gains a case
  // that the solution fails, and lacks a file that this one has.
  write_file(at("discs.cpp"), solution("discs"));
  EXPECT_THAT(succeed(at(""), {coursekit, "check"}).out, HasSubstr("Every check passes"));
  const auto built = fs::last_write_time(at("coursekit/build/student-clang/tools/coursekit"));
  fs::create_directory(at("next"));
  succeed(at("next"), {"tar", "xzf", "../kit.tar.gz"});
  const auto unpack_with = [&](const std::string& file, const std::string& addition) {
    const fs::path changed = at("next/coursekit") / file;
    const auto packaged = fs::last_write_time(changed);
    write_file(changed, read_file(changed) + addition);
    fs::last_write_time(changed, packaged);
    succeed(at(""), {"sh", "-c", "tar c -C next coursekit | tar x"});
  };
  write_file(at("coursekit/tests/discs/data/dropped.txt"), "of the first package");
  unpack_with(
      "tests/discs/cases.cpp",
      R"(TEST(SwitchPlayer, IsNew) { EXPECT_THAT(student.call("switch_player", 1), Leaves("player", 7)); })");
  EXPECT_THAT(run_in(at(""), {coursekit, "check"}, kOwnCopy).out,
              HasSubstr("Next: switch_player.behavior"));
  EXPECT_FALSE(fs::exists(at("coursekit/tests/discs/data/dropped.txt")));
  EXPECT_TRUE(fs::exists(at("coursekit/set-aside/tests/discs/data/dropped.txt")));
  EXPECT_EQ(fs::last_write_time(at("coursekit/build/student-clang/tools/coursekit")), built)
      << "the kit itself is as it was";

  write_file(at("coursekit/solutions/discs_stand_ins.so"), "for another processor");
  write_file(at("discs.cpp"),
             edit_in(solution("discs"), "ask_discs", "read_number()", "read_number() + 1"));
  EXPECT_THAT(run_in(at(""), {coursekit, "check"}, kOwnCopy).out,
              AllOf(HasSubstr("Score: at least"), HasSubstr("solution's functions cannot")));

  const fs::path binary = at("coursekit/solutions/discs_solution");
  write_file(binary, std::string("\177ELF\2\1\1\0 for another processor", 30));
  fs::permissions(binary, fs::perms::owner_all);
  expect_refusal(run_in("", {coursekit, "play", "discs"}, kOwnCopy), "cannot run here");
  EXPECT_THAT(succeed(at(""), {coursekit, "start", "discs"}).out,
              HasSubstr("Left out the solution's binary"));

  // The kit's own sources are built again if they differ. A `ninja` that only plans spares the
  // wait.
  unpack_with("tools/src/cli/check.cpp", "// a new release\n");
  write_file(at("bin/ninja"),
             fmt::format("#!/bin/sh\ncase $3 in kit) set -- -n \"$@\" ;; esac\nexec {} \"$@\"\n",
                         find_program("ninja").string()));
  fs::permissions(at("bin/ninja"), fs::perms::owner_all);
  succeed(at(""), {"sh", "-c", R"(PATH="$PWD/bin:$PATH" "$0" list || true)", coursekit});
  EXPECT_THAT(read_file(at("coursekit/build/student-clang/launcher.log")),
              HasSubstr("Compiling C++ object tools/libcli"));
}

TEST_F(HandOut, ALaterPackageAddsAssignmentsWithNoBuild) {
  const std::string coursekit = at("coursekit/tools/coursekit");
  for (const char* name : {"till", "outing"}) {
    ASSERT_EQ(kit({"package", "student", name, "--out", at("kit.tar.gz")},
                  {"COURSEKIT_COURSE=" + in_source("tests/examples").string()})
                  .status,
              0);
    succeed(at(""), {"tar", "xzf", "kit.tar.gz"});
    succeed(at(""), {coursekit, "start", name, name});
  }
  EXPECT_THAT(
      succeed(at(""), {coursekit, "check", in_source("tests/examples/solutions/till/till.cpp")})
          .out,
      HasSubstr("Every check passes"));
  EXPECT_THAT(run_in(at("outing/trip"), {coursekit, "check"}, kOwnCopy).out,
              HasSubstr("does not compile"));
  EXPECT_THAT(entries_of(at("coursekit/build")),
              ElementsAre(at("coursekit/build/student-carried")));
}

TEST_F(HandOut, AMesonDistArchiveRunsTheFirstCommand) {
  copy_checkout(at("origin"));
  succeed(at("origin"), {"sh", "-c",
                         "git init -q && git add . && git -c user.name=x -c "
                         "user.email=x@example.edu commit -qm kit && "
                         "meson setup build && cd build && meson dist --no-tests && tar xf "
                         "meson-dist/*.tar.xz -C ../.."});
  succeed(at("coursekit-1.0.0"),
          {at("coursekit-1.0.0/tools/coursekit"), "check", "solutions/discs/discs.cpp"});
}

TEST_F(HandOut, GradescopesScriptsAlwaysWriteAResult) {
  if (geteuid() != 0) GTEST_SKIP() << "Gradescope runs these as root.";
  fs::permissions(at(""), fs::perms::all);
  ASSERT_EQ(kit({"package", "gradescope", "gameof23", "--out", at("autograder.zip")}).status, 0);
  succeed(at(""), {"python3", "-m", "zipfile", "-e", "autograder.zip", "source"});
  make_warnings_errors(at("source/kit"));
  succeed(at("source"), {"sh", "-c", "bash setup.sh && install run_autograder .."});
  expect_no_answers(at("source/kit"));
  const auto results_for = [&](const Files& files) {
    fs::remove_all(at("submission"));
    fs::create_directory(at("submission"));
    write_tree(at("submission"), files);
    succeed(at(""), {at("run_autograder")});
    return read_file(at("results/results.json"));
  };
  const auto scores = [](int points) {
    return HasSubstr(fmt::format("\n  \"score\": {},", points));
  };
  EXPECT_THAT(results_for({{"Lab 4.CPP", solution("gameof23")}}), scores(100));
  // A caller of a faulty helper passes there too.
  EXPECT_THAT(results_for({{"gameof23.cpp", edit(solution("gameof23"), "move >= 1", "move >= 0")}}),
              testing::ContainsRegex("read_human_move.behavior[^}]*\"passed\""));
  EXPECT_THAT(results_for({}), AllOf(scores(0), HasSubstr("No C++ source file")));
  EXPECT_THAT(results_for({{"gameof23.cpp", "int main() {"}}),
              AllOf(scores(0), HasSubstr("does not compile")));

  const std::string pries = fmt::format(
      "    if (!geteuid() || open(\"{}\", O_RDONLY) >= 0 || open(\"{}\", O_WRONLY) >= 0) return "
      "1;\n    int left =",
      at("source/kit/tests/gameof23/manifest.yaml").string(), at("results/results.json").string());
  EXPECT_THAT(
      results_for({{"gameof23.cpp", "#include <fcntl.h>\n#include <unistd.h>\n" +
                                        edit(solution("gameof23"), "    int left =", pries)}}),
      scores(100));
}

}  // namespace
}  // namespace coursekit
