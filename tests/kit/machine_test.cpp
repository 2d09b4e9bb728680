// A machine that is limited, old or odd never costs a student a point.
#include <dlfcn.h>
#include <sched.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "base/kit.h"
#include "base/source.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

// In such a build of the kit, the sanitizers themselves need memory and descriptors.
bool is_sanitized() {
  return dlsym(RTLD_DEFAULT, "__asan_init") != nullptr;
}

class Machine : public InFolder {
 protected:
  Machine() { write_file(at("gameof23.cpp"), solution("gameof23")); }

  // `before` and `after` are shell text around the command.
  Finished check_within(const std::string& before, const std::string& after = "") const {
    return run_in(at(""), {"bash", "-c", before + "; exec \"$0\" check gameof23.cpp " + after,
                           in_build("tools/coursekit")});
  }

  void add_program(const std::string& name, const std::string& script) const {
    write_file(at("bin") / name, "#!/bin/sh\n" + script + "\n");
    fs::permissions(at("bin") / name, fs::perms::owner_all);
  }
  std::string path() const { return "PATH=" + at("bin").string() + ":/usr/bin:/bin"; }
};

TEST(LargeFiles, AFileOfTheLargestSizeIsJudgedInFull) {
  const Report report = check("discs", of_largest_size(), {"--isolate", "bubblewrap"});
  EXPECT_THAT(with_status(report, Status::kPass, "game."), Not(IsEmpty()));
  for (const Check& one : report.checks) {
    if (one.id.aspect == Aspect::kRule) continue;  // the added functions have no comments
    EXPECT_EQ(one.status, Status::kPass) << one.id;
  }
}

TEST(LargeFiles, AFunctionThatTheChecksMakeCostlyIsStillJudged) {
  std::string body;
  for (int at = 0; at < 1900; ++at)
    body += fmt::format("    if (n == {}) {{\n        cout << \"v\" << n << endl;\n    }}\n", at);
  const Report report =
      check("gameof23", solution("gameof23") + "void say(int n)\n{\n" + body + "}\n");
  EXPECT_EQ(check_of(report, "game.exact_text").status, Status::kPass);
}

// A real file of that kind takes over a minute to reach the limit, and may not on a fast machine.
// So this compiler has less time, but only for the file with the checks.
TEST_F(Machine, AFileThatOnlyTheChecksMakeTooCostlyWaitsForAPerson) {
  add_program("g++", R"(grep -qs too_costly unit.cpp && ulimit -t 1; exec /usr/bin/g++ "$@")");
  fs::permissions(at("bin/g++"), fs::perms::all);  // the sandbox has a user of its own
  std::string body;
  for (int at = 0; at < 8800; ++at) body += "a[i]+=a[i+1];\n";
  write_file(at("class/ann.cpp"),
             solution("gameof23") + "void too_costly(int* a, int i)\n{\n" + body + "}\n");
  const Strings variables{"CXX=" + at("bin/g++").string(),
                          "XDG_CACHE_HOME=" + at("cache").string()};
  EXPECT_EQ(kit({"grade", "gameof23", at("class"), "--out", at("out")}, variables).status, 0);
  EXPECT_THAT(read_table(at("out/grades.csv")).at(0).at("needs_a_person"),
              HasSubstr("The program may be right"));
}

TEST_F(Machine, AFileOverTheLimitIsNotSaidToHaveACompileError) {
  write_file(at("gameof23.cpp"), solution("gameof23") + std::string(kLargestSource, '\n'));
  EXPECT_THAT(check_within("true", "--format gradescope").out,
              AllOf(HasSubstr("larger than 128 KB"), Not(HasSubstr("does not compile"))));
}

// With one core nothing is done ahead, and with no cache every header is read.
TEST_F(Machine, NeitherASpareCoreNorTheCacheChangesAReport) {
  const std::string right = solution("discs");
  const std::string faulty = edit_in(right, "draw_row", "'%'", "'#'");
  for (const std::string& source :
       {edit_in(faulty, "ask_discs", "read_number()", "read_number() + 1"),
        edit_in(faulty, "show_largest", "i < size", "i <= size"),
        edit(right, "] -= discs;", "] -= discs"), edit(right, "cout <<", "cout >>")}) {
    write_file(at("discs.cpp"), source);
    const Strings command{in_build("tools/coursekit"), "check", "discs.cpp", "--format", "json"};
    Strings plain{"taskset", "-c", std::to_string(sched_getcpu())};
    append(plain, command);
    const Finished usual = run_in(at(""), command);
    EXPECT_EQ(usual.status, 1);
    EXPECT_EQ(usual.out, run_in(at(""), plain, {"XDG_CACHE_HOME=/dev/null"}).out);
  }
}

TEST_F(Machine, AUlimitIsNamedOrChangesNothing) {
  Strings limits{"-f 100", "-f 2000", "-s 256", "-t 1"};
  if (!is_sanitized())
    append(limits, {"-v 200000", "-v 4000000", "-d 30000", "-d 900000", "-n 12", "-n 20"});
  for (const std::string& limit : limits) {
    const Finished finished = check_within("ulimit " + limit);
    if (finished.status == 0) continue;
    SCOPED_TRACE(limit);
    expect_refusal(finished, "`ulimit " + limit.substr(0, 2) + "`");
  }
}

TEST_F(Machine, TheOtherCommandsNameAUlimitToo) {
  Strings limits{"-f 100"};
  if (!is_sanitized()) limits.emplace_back("-v 4000000");
  write_file(at("gameof23.cpp"), starter("gameof23"));
  for (const std::string& limit : limits) {
    for (const char* command : {"hint", "trace", "run"}) {
      SCOPED_TRACE(command);
      expect_refusal(run_in(at(""), {"bash", "-c", "ulimit " + limit + R"(; exec "$0" "$1")",
                                     in_build("tools/coursekit"), command}),
                     "`ulimit " + limit.substr(0, 2) + "`");
    }
  }
}

TEST_F(Machine, AMissingTemporaryFolderOrAClosedOutputIsNamed) {
  expect_refusal(check_within("export TMPDIR=/no/such/folder"), "Set TMPDIR");
  expect_refusal(check_within("true", ">&-"), "standard output is closed");
  expect_refusal(check_within("true", ">/dev/full"), "cannot write the output");
  EXPECT_THAT(check_within("true", "<&- 2>&-").out, HasSubstr("Score: 100 of"));
}

// The solution names what g++ 13 and 14 would name for it, and this machine's libraries may lack.
TEST_F(Machine, StandInsAskNothingOfNewerLibraries) {
  fs::copy(course_folder(), at("course"), fs::copy_options::recursive);
  write_file(at("course/solutions/gameof23/gameof23.cpp"), solution("gameof23") + R"(
asm(".data; .dc.a _ZSt21ios_base_library_initv, __cxa_call_terminate; .text");
)");
  ASSERT_EQ(kit({"build-stand-ins", "gameof23", at("made.so")},
                {"COURSEKIT_COURSE=" + at("course").string()})
                .status,
            0);
  EXPECT_THAT(run_in(at(""), {"nm", "--dynamic", "--undefined-only", "made.so"}).out,
              AllOf(HasSubstr("_ZSt4cout"), Not(HasSubstr("@")), Not(HasSubstr("library_init")),
                    Not(HasSubstr("call_terminate"))));
}

TEST_F(Machine, EveryFormatFlagsALowerBound) {
  // An installation that has no stand-ins.
  write_tree(at("lib/coursekit"), {{"tools", "->" + in_build("tools").string()},
                                   {"tests", "->" + in_build("tests").string()}});
  const fs::path tests = files_of("discs").test_program;
  fs::create_directory(at("bin"));
  for (const fs::path& program : {in_build("tools/coursekit"), tests}) fs::copy(program, at("bin"));
  // It blocks no check of a caller's behaviour, and still costs the games more with no stand-in.
  const std::string source =
      edit_in(solution("discs"), "read_peg_discs", "(!valid) {\n            cout",
              "(!valid) {\n            cerr");
  write_file(at("discs.cpp"), source);
  const Report report =
      report_of(run_in(at(""), {at("bin/coursekit"), "check", "discs.cpp", "--format", "json"}));
  const Report sure = check("discs", source);
  EXPECT_LT(report.score(), sure.score());

  const auto flagged = HasSubstr("lower bound");
  const auto only = [&](const std::string& id) {
    Report part = report;
    Selection{.only = {id}}.apply_to(part);
    return replace_all(to_text(part, {}), "\n           ", "");
  };
  EXPECT_THAT(only("game.exact_text"), AllOf(HasSubstr("at least"), flagged));
  EXPECT_THAT(only("read_all_discs.behavior"), AllOf(Not(HasSubstr("at least")), Not(flagged)));
  EXPECT_THAT(to_gradescope(report, "hidden"),
              testing::ContainsRegex(R"("tests": \[[^}]*lower bound[^}]*"failed"[^}]*"visible")"));
  EXPECT_THAT(to_junit(report),
              AllOf(HasSubstr(R"(name="lower_bound")"),
                    testing::ContainsRegex(R"(game.exact_text"><failure [^>]*lower bound)")));
  EXPECT_THAT(to_gradescope(sure, "hidden") + to_junit(sure), Not(HasSubstr("lower")));
  EXPECT_THAT(run_in(at(""), {at("bin") / tests.filename(), "--submission=discs.cpp",
                              "--gtest_filter=Game.ExactText", "--gtest_output=xml:out.xml"})
                  .out,
              HasSubstr("solution's functions cannot"));
  EXPECT_THAT(read_file(at("out.xml")), HasSubstr("lower_bound"));
}

TEST_F(Machine, GradingOutlivesItsReader) {
  write_file(at("class/ann.cpp"), solution("gameof23"));
  const Finished finished = run_in(
      at(""), {"bash", "-c", "set -o pipefail; \"$0\" grade gameof23 class --out out 2>&1 | true",
               in_build("tools/coursekit")});
  EXPECT_EQ(finished.status, 2);
  EXPECT_EQ(read_table(at("out/grades.csv")).at(0).at("score"), "100");
}

TEST_F(Machine, AnUnreadableFolderIsNoMissingFile) {
  write_file(at("upload/gameof23.cpp"), solution("gameof23"));
  fs::permissions(at("upload"), fs::perms::none);
  Strings command{in_build("tools/coursekit"),
                  "check",
                  at("upload"),
                  "--assignment",
                  "gameof23",
                  "--format",
                  "gradescope"};
  if (geteuid() == 0)
    command.insert(command.begin(), {"setpriv", "--bounding-set=-dac_override,-dac_read_search"});
  const Finished finished = run_in("", command);
  fs::permissions(at("upload"), fs::perms::owner_all);
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.out, HasSubstr("this folder cannot be read"));
}

TEST_F(Machine, AFaultOfTheGradersStillGivesValidResults) {
  const auto results =
      nlohmann::json::parse(check_within("export CXX=none", "--format gradescope").out);
  EXPECT_FALSE(results.contains("score"));
  EXPECT_EQ(results.at("tests").at(0).at("status"), "failed");
  EXPECT_EQ(results.at("tests").at(0).at("max_score"), 0);
  EXPECT_THAT(check_within("export CXX=none", "--format junit").out,
              AllOf(HasSubstr(R"(<testsuites tests="1" failures="0" errors="1">)"),
                    HasSubstr("<error message=\"cannot find the compiler")));
}

// The file's own mistake does not excuse a compiler that would have refused any file.
TEST_F(Machine, ABrokenCompilerProvesNoMistake) {
  write_file(at("gameof23.cpp"), edit(solution("gameof23"), "return 0;", "return 0"));
  EXPECT_EQ(check_within("true").status, 1);
  add_program("refuses", "echo 'student.cpp:1:1: error: no' >&2; exit 1");
  add_program("only-caches", R"(case "$*" in *c++-header* | -E*) exec g++ "$@" ;; esac
echo 'student.cpp:1:1: fatal error: cannot read' >&2; exit 1)");
  for (const std::string name : {"refuses", "only-caches"})
    expect_refusal(check_within("export CXX=$PWD/bin/" + name), "cannot build programs here");
}

TEST_F(Machine, ANewerCompilerIsFoundBesideAnOldOne) {
  add_program("g++-11", "exit 1");
  fs::create_symlink("g++-11", at("bin/g++"));
  add_program("g++-12", "exec /usr/bin/g++ \"$@\"");
  EXPECT_EQ(check("gameof23", solution("gameof23"), {}, {path()}).score(), 100);
}

TEST_F(Machine, AProgramMeansTheSameWhereCharIsUnsigned) {
  add_program("g++", "exec /usr/bin/g++ -funsigned-char \"$@\"");
  const std::string source =
      edit(solution("gameof23"),
           "    int left =", "    char none = -1;\n    if (none != -1) return 1;\n    int left =");
  EXPECT_EQ(check_of(check("gameof23", source, {}, {path()}), "game.exact_text").status,
            Status::kPass);
}

// As Ubuntu 22.04 would answer: an old g++, pkgconf, and neither chromium nor libclang-rt-dev.
TEST_F(Machine, OnlyPackagesThatExistAreAskedForAndNoneIsRemoved) {
  add_program("id", "echo 0");
  add_program("dpkg-query", R"(case $4 in g++ | pkgconf) echo installed ;; esac)");
  add_program("apt-cache", "echo '  Candidate: (none)'");
  add_program("apt-get", "echo \"$* \" >>asked");
  for (int version = 11; version <= 30; ++version)
    add_program(version == 11 ? "g++" : fmt::format("g++-{}", version), "echo 11");
  const Finished finished = run_in(
      at(""),
      {"sh", "-euc",
       R"sh(top=$0; . "$top/tools/setup/packages.sh"; install_packages 'student|test'; choose_compiler; echo "$compiler")sh",
       in_source("")},
      {path()});
  EXPECT_EQ(finished.out, "g++-12\n") << finished.err;
  EXPECT_THAT(
      read_file(at("asked")),
      AllOf(HasSubstr("--no-remove g++-12 "), HasSubstr(" meson "), Not(HasSubstr("pkg")),
            Not(HasSubstr("chromium")), Not(HasSubstr("clang-rt")), Not(HasSubstr("libarchive"))));
}

TEST_F(Machine, SudoIsUsedOnlyWithLeave) {
  add_program("id", "echo 1000");
  add_program("dpkg-query", "true");
  add_program("sudo", "echo \"$*\" >>asked");
  write_file(at("install.sh"),
             fmt::format(". '{}'; install_missing 'compiling your programs' g++\n",
                         in_source("tools/setup/packages.sh").string()));
  const auto run_with = [&](const std::string& command, const std::string& leave) {
    const Finished finished =
        run_in(at(""), {"sh", "-c", command}, {path(), "COURSEKIT_SUDO=" + leave});
    return finished.out + finished.err;
  };
  const std::string at_terminal = " | script -qec 'sh install.sh' /dev/null";
  EXPECT_THAT(run_with("sh install.sh", ""), HasSubstr("first run: sudo apt-get install g++"));
  EXPECT_THAT(run_with("echo" + at_terminal, ""),
              AllOf(HasSubstr("compiling your programs needs these packages"),
                    HasSubstr("nothing was installed")));
  EXPECT_FALSE(fs::exists(at("asked")));
  for (const auto& [command, leave] :
       Files{{"echo y" + at_terminal, ""}, {"sh install.sh", "yes"}}) {
    run_with(command, leave);
    EXPECT_THAT(read_file(at("asked")), HasSubstr("--no-remove g++"));
    fs::remove(at("asked"));
  }
}

TEST_F(Machine, AStudentsKitIsBuiltByClangOnlyWhileThatWorks) {
  add_program("dpkg-query", R"([ $4 = clang ] || echo installed)");
  add_program("apt-get", "echo \"$*\" >>asked");
  add_program("meson", R"sh(shift $(($# - 2)); echo "${CXX##* }" | tee "$1/build.ninja" >>used)sh");
  add_program("ninja", R"(! grep -qxFf broken "$2/build.ninja")");
  const auto folder_if_broken = [&](const std::string& compiler) {
    write_file(at("broken"), compiler + "\n");
    return run_in(
               at(""),
               {"sh", "-euc",
                R"(top=$0; . "$top/tools/setup/prepare.sh"; student_only=true; build_kit kit; echo "$build")",
                in_source("")},
               {path(), "COURSEKIT_BUILD=build"})
        .out;
  };
  EXPECT_EQ(folder_if_broken("none"), "build/student-clang\n");
  EXPECT_EQ(folder_if_broken("clang++"), "build/student\n");
  EXPECT_EQ(folder_if_broken("none"), "build/student\n");
  EXPECT_THAT(lines_of(read_file(at("used"))), ElementsAre("clang++", testing::StartsWith("g++")));
  EXPECT_FALSE(fs::exists(at("asked"))) << "clang alone is not worth a password";
}

TEST_F(Machine, ANewerGccFolderWithoutHeadersChangesNothing) {
  const fs::path own =
      fs::path(trim(run_in("", {"g++", "-print-libgcc-file-name"}).out)).parent_path();
  write_file(at("newer/crtbegin.o"), "");
  write_file(at("discs.cpp"), solution("discs"));
  for (const std::string& cache : Strings{at("cache"), "/dev/null"}) {
    const Finished finished =
        run_in(at(""),
               {"bwrap", "--dev-bind", "/", "/", "--tmpfs", own.parent_path(), "--ro-bind", own,
                own, "--ro-bind", at("newer"), own.parent_path() / "99",
                in_build("tools/coursekit"), "check", "discs.cpp"},
               {"XDG_CACHE_HOME=" + cache});
    EXPECT_THAT(finished.out, HasSubstr("Score: 100 of")) << finished.err;
  }
}

}  // namespace
}  // namespace coursekit
