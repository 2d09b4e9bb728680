// The student's loop, and the command line around it.
#include <csignal>

#include "assignment/assignment.h"
#include "base/pattern.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

using Student = InFolder;

std::string definition_of(const std::string& source, const std::string& name) {
  return search(source, "(?s)\\n((?://[^\\n]*\\n)*\\w+ " + name + "\\([^;{]*\\{.*?\\n\\}\\n)")
      .value_or(Strings(2))[1];
}

std::string next_of(const std::string& assignment, const std::string& source) {
  const Report report = check(assignment, source);
  return report.compile_error            ? report.compile_error->compiler_said
         : report.next_step() != nullptr ? report.next_step()->id.text()
                                         : "";
}

TEST_F(Student, BuildsDiscsOneFunctionAtATime) {
  const std::string answer = solution("discs");
  std::string source = edit(starter("discs"), "using", "#include <sstream>\nusing");
  const auto add = [&](const std::string& name, const std::string& place) {
    const std::string prototype =
        search(answer, "\\w+ " + name + "\\(.*;\\n").value_or(Strings(1))[0];
    source = edit(source, "\nint main", prototype + "\nint main");
    source.insert(source.find("\n\n", source.find(place)) + 1, "\n" + definition_of(answer, name));
  };
  source += "\n";
  add("read_number", "return 0;");
  add("count_discs", "return 0;");
  const std::vector<Role> roles = read_manifest(files_of("discs").manifest).roles;
  for (const Role& role : roles) {
    ASSERT_EQ(next_of("discs", source), role.id + ".signature");
    add(role.id, "// [" + role.id + "]");
  }
  ASSERT_EQ(next_of("discs", source), "game.setting_up");
  source = edit(source, definition_of(source, "main"), definition_of(answer, "main"));
  ASSERT_EQ(next_of("discs", source), "rule.header");
  EXPECT_EQ(next_of("discs", replace_all(source, "??", "filled in")), "");
}

TEST_F(Student, BuildsTheLabOneFunctionAtATime) {
  const std::string answer = replace_all(solution("gameof23"), "const string& who", "string who");
  std::string source = edit(starter("gameof23"), "using namespace std;",
                            "#include <sstream>\nusing namespace std;\nconst int MAX_MOVE = 3, "
                            "DIVIDER_WIDTH = 20;\nint STARTING_PILE = 23;\n" +
                                definition_of(answer, "read_number"));
  for (const std::string name :
       {"is_valid_move", "read_human_move", "computer_move", "show_move", "main"}) {
    ASSERT_EQ(next_of("gameof23", source), name == "main" ? "game.opening" : name + ".behavior");
    source = edit(source, definition_of(source, name), definition_of(answer, name));
  }
  ASSERT_EQ(next_of("gameof23", source), "rule.named_constant");
  EXPECT_EQ(next_of("gameof23", edit(source, "int STARTING", "const int STARTING")), "");
}

TEST_F(Student, StartMakesTheFolderAndNeverOverwrites) {
  const std::string coursekit = in_build("tools/coursekit");
  ASSERT_EQ(run_in(at(""), {coursekit, "start", "discs"}).status, 0);
  EXPECT_EQ(read_file(at("hw5/discs.cpp")), starter("discs"));
  EXPECT_THAT(read_file(at("hw5/discs.html")),
              AllOf(HasSubstr("<table>"), HasSubstr("How many pegs")));
  EXPECT_THAT(run_in("", {at("hw5/discs_solution")}).out, HasSubstr("How many pegs"));
  EXPECT_THAT(run_in(at("hw5"), {coursekit, "check"}).out,
              HasSubstr("Next: read_peg_count.signature"));

  write_file(at("hw5/discs.cpp"), "my work");
  EXPECT_THAT(kit({"start", "discs", at("hw5")}).out, HasSubstr("Kept"));
  EXPECT_THAT(run_in(at("hw5"), {coursekit, "start", "discs"}).out, Not(HasSubstr("Made")));
  EXPECT_EQ(read_file(at("hw5/discs.cpp")), "my work");
}

std::string utf16(const std::string& text, bool big_endian) {
  std::string bytes;
  for (const char c : text) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

TEST_F(Student, FilesScoreTheSameHoweverTheyAreSaved) {
  const std::string clean = edit(solution("gameof23"), "left > 1", "left > 0");
  const std::string verdict = to_json(check("gameof23", clean));
  const std::string crlf = replace_all(clean, "\n", "\r\n");
  for (const std::string& saved :
       {crlf, replace_all(clean, "\n", "\r"), "\uFEFF" + crlf, "\xFF\xFE" + utf16(crlf, false),
        "\xFE\xFF" + utf16(clean, true),
        edit(clean, "The human always", "The \x93human\x94 caf\xE9"), trim(clean)}) {
    EXPECT_EQ(to_json(check("gameof23", saved)), verdict);
  }
  // A fault quotes its line, so tabs show in the report.
  const Report with_tabs = check("gameof23", replace_all(clean, "    ", "\t"));
  EXPECT_THAT(verdict, AllOf(HasSubstr(fmt::format("\"score\": {},", with_tabs.score())),
                             HasSubstr(fmt::format("\"line\": {},", with_tabs.faults.at(0).line))));
  write_file(at("Моя работа $(x) GameOf23.CPP"), crlf);
  EXPECT_EQ(kit({"check", at("Моя работа $(x) GameOf23.CPP")}).status, 1);
  EXPECT_EQ(read_file(at("Моя работа $(x) GameOf23.CPP")), crlf);
}

TEST_F(Student, ABadCallGetsOneLine) {
  const fs::path file = at("discs.cpp");
  expect_refusal(kit({"check", file}), "no such file");
  expect_refusal(kit({"check", at("")}), "this is a folder");
  for (const auto& [content, words] :
       Files{{std::string("\177ELF\0\0\1", 7), "binary file"},
             {"%PDF-1.7", "PDF"},
             {"{\\rtf1", "RTF"},
             {"PK\x03\x04 word/document.xml", "Word"},
             {std::string(128 * kKilobyte + 1, ' '), "limit of 128 KB"}}) {
    write_file(file, content);
    expect_refusal(kit({"check", file}), words);
  }
  write_file(file, "");
  write_file(at("mine.cpp"), "");
  expect_refusal(kit({"check", at("mine.cpp")}), "--assignment discs or --assignment gameof23");
  expect_refusal(kit({"check", file, "--assignment", "disks"}), "Did you mean `discs`?");
  expect_refusal(kit({"check", file, "--only", "draw_rows"}), "Did you mean `draw_row`?");
  expect_refusal(kit({"check", file, "--stage", "10"}), "from 1 to 9");
  expect_refusal(kit({"check", file, "--stage", "1", "--only", "draw_row"}), "Leave out --stage");
  expect_refusal(kit({"check", file, "--format", "xml"}), "--help");
  expect_refusal(kit({"chek"}), "Did you mean `check`?");
  expect_refusal(kit({"check", file}, {"CXX=no-such-compiler"}), "cannot find the compiler");
  expect_refusal(kit({"check", file}, {"CXX=false"}), "cannot build programs here");
}

TEST_F(Student, ASelectionDecidesTheExitStatus) {
  const std::string source = edit_in(solution("discs"), "remove_discs", "-=", "+=");
  EXPECT_FALSE(check("discs", source, {"--stage", "3"}).needs_work());
  EXPECT_FALSE(check("discs", source, {"--only", "remove_discs.signature"}).needs_work());
  const Report report = check("discs", source, {"--only", "remove_discs", "--only", "rule.header"});
  EXPECT_EQ(report.checks.size(), 4U);
  EXPECT_EQ(report.score(), 3);
  EXPECT_EQ(report.max_score(), 5);
}

TEST_F(Student, WhatAProgramPrintsStaysTextInEveryFormat) {
  write_file(at("discs.cpp"),
             edit_in(solution("discs"), "ask_peg", "cout", R"(cout << "\x1b[J\xff<&]]>"; cout)"));
  for (const char* format : {"text", "json", "junit", "gradescope"}) {
    const std::string out = kit({"check", at("discs.cpp"), "--format", format}).out;
    EXPECT_EQ(printable(out), out);
    EXPECT_THAT(out, HasSubstr("xff"));
  }
  EXPECT_THAT(
      kit({"check", at("discs.cpp"), "--format", "junit"}).out,
      AllOf(HasSubstr("failures=\"2\""), HasSubstr("&lt;&amp;]]&gt;"), Not(HasSubstr("<&"))));
}

TEST_F(Student, ColourIsForTerminalsThatWantIt) {
  write_file(at("discs.cpp"), starter("discs"));
  const auto on_terminal = [&](const std::string& no_color) {
    write_file(at("run"),
               fmt::format("#!/bin/sh\nexec '{}' check '{}'\n",
                           in_build("tools/coursekit").string(), at("discs.cpp").string()));
    return run_in(at(""), {"script", "-qec", "sh run", "/dev/null"},
                  {"TERM=xterm", "NO_COLOR=" + no_color})
        .out;
  };
  EXPECT_THAT(on_terminal(""), HasSubstr("\x1b["));
  EXPECT_THAT(on_terminal("1"), AllOf(HasSubstr("Score"), Not(HasSubstr("\x1b["))));
}

TEST_F(Student, WatchSeesEverySaveAndLeavesNothingBehind) {
  const fs::path file = at("gameof23.cpp");
  write_file(file, starter("gameof23"));
  fs::create_directory(at("tmp"));
  Background watching({in_build("tools/coursekit"), "check", file, "--watch"}, at("log"),
                      {"TMPDIR=" + at("tmp").string()});
  const auto says = [&](const char* words) {
    return eventually([&] { return contains(read_file(at("log")), words); });
  };
  ASSERT_TRUE(says("Score: 0 of"));
  fs::rename(file, at("gameof23.cpp~"));
  ASSERT_TRUE(says("no such file"));
  write_file(file, solution("gameof23"));
  ASSERT_TRUE(says("Score: 100 of"));

  const auto save_a_slow_one = [&] {
    write_file(file,
               edit(solution("gameof23"), "    int left =", "    for (;;) {}\n    int left ="));
    ASSERT_TRUE(eventually([&] {
      return run_in(at("tmp"), {"grep", "-rqF", "for (;;) {}", "."}).status == 0;
    }));
  };
  // A verdict on what is no longer in the file is not shown.
  save_a_slow_one();
  write_file(file, solution("gameof23"));
  const auto times_said = [&](const char* words) {
    return ranges::count(replace_all(read_file(at("log")), words, "\1"), '\1');
  };
  ASSERT_TRUE(eventually([&] { return times_said("Score: 100 of") == 2; }));
  EXPECT_EQ(times_said("Score:"), 3);

  save_a_slow_one();
  kill(watching.process().id(), SIGINT);
  EXPECT_EQ(watching.process().wait(), 130);
  EXPECT_THAT(entries_of(at("tmp")), IsEmpty());
}

TEST_F(Student, AFullCacheMakesRoomForTheFileAtHand) {
  const fs::path cache = at("coursekit/headers");
  for (int entry = 0; entry < 12; ++entry) write_file(cache / std::to_string(entry) / "ready", "");
  check("discs", starter("discs"), {}, {"XDG_CACHE_HOME=" + at("").string()});
  EXPECT_EQ(entries_of(cache).size(), 10U);
  EXPECT_TRUE(ranges::any_of(files_below(cache),
                             [](const fs::path& file) { return file.extension() == ".gch"; }));
}

// If the runtime lacked one of them, the check would drop the cache and build again without it.
TEST_F(Student, TheLibrarysConversionsWorkWithTheCache) {
  const std::string source = edit(solution("gameof23"), "    return 0;", R"(
    if (stoi("1") + stol("2") + stoul("3") + stoll("4") + stoull("5") + stoi(L"6") != 21 ||
        stof("0.5") + stod("1.5") + stold("2") != 4 || to_string(0.5) != "0.500000" ||
        to_wstring(7) != L"7") {
        cout << "A conversion is wrong." << endl;
    }
    return 0;)");
  for (const std::string compiler : {"g++", "clang++"}) {
    const Report report = check("gameof23", source, {},
                                {"CXX=" + compiler, "XDG_CACHE_HOME=" + at(compiler).string()});
    EXPECT_EQ(check_of(report, "game.exact_text").status, Status::kPass) << compiler;
    EXPECT_THAT(entries_of(at(compiler) / "coursekit/headers"), testing::SizeIs(1)) << compiler;
  }
}

TEST_F(Student, ACacheNeverChangesAVerdict) {
  const Strings cache{"XDG_CACHE_HOME=" + at("cache").string(), "TMPDIR=" + at("").string()};
  const std::string source = solution("discs");
  write_file(at("discs.cpp"), source);
  {  // killed while it fills the cache
    Background doomed({in_build("tools/coursekit"), "check", at("discs.cpp")}, at("log"), cache);
    ASSERT_TRUE(eventually([&] { return !entries_of(at("cache/coursekit/headers")).empty(); }));
  }
  in_parallel(2, 2, [&](size_t) { EXPECT_EQ(check("discs", source, {}, cache).score(), 100); });
  for (const char* kind : {".pch", ".gch"}) {
    int damaged = 0;
    for (const fs::path& file : files_below(at("cache"))) {
      if (file.extension() != kind) continue;
      fs::resize_file(file, fs::file_size(file) / 2);
      ++damaged;
    }
    EXPECT_EQ(damaged, 1);
    for (int again = 0; again < 2; ++again)
      EXPECT_EQ(check("discs", source, {}, cache).score(), 100);
  }
  EXPECT_TRUE(check("discs", edit(source, "#include <iomanip>\n", ""), {}, cache).compile_error);
  EXPECT_EQ(check("discs", source, {}, {"XDG_CACHE_HOME=/dev/null"}).score(), 100);
}

}  // namespace
}  // namespace coursekit
