// What `verify` must not approve, and `new`. Each test spoils a copy of the smallest example.
#include "base/pattern.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

class Verify : public InFolder {
 protected:
  // A copy under the same name uses what was built for the original.
  Verify() { fs::copy(in_source("tests/examples"), at("examples"), fs::copy_options::recursive); }

  Finished run(const Strings& arguments) const {
    return kit(arguments, {"COURSEKIT_COURSE=" + at("examples").string()});
  }
  Finished update() const { return run({"verify", "smallest", "--update"}); }

  // A package proves each of its assignments, which takes a while.
  void keep_only(const Strings& names) const {
    for (const fs::path& folder : entries_of(at("examples/tests"))) {
      if (!has(names, folder.filename().string())) fs::remove_all(folder);
    }
  }

  static void change(const fs::path& file, const std::string& from, const std::string& to) {
    write_file(file, edit(read_file(file), from, to));
  }

  const fs::path program = at("examples/solutions/smallest/smallest.cpp");
  const fs::path tests = at("examples/tests/smallest");
  const fs::path manifest = tests / "manifest.yaml";
};

TEST_F(Verify, AFilledInStarterIsRefusedAndNotCalledOutOfDate) {
  write_file(at("examples/starter/smallest/smallest.cpp"), read_file(program));
  expect_refusal(run({"package", "student", "smallest", "--out", at("kit.tar.gz")}),
                 "holds much of the solution");
}

TEST_F(Verify, ANewLabKnowsAWrongFunctionUnderAnotherName) {
  write_file(at("smallest.cpp"),
             edit(replace_all(read_file(program), "twice(", "doubled("), "2 *", "2 +"));
  EXPECT_THAT(run({"check", at("smallest.cpp")}).out, HasSubstr("Next: twice.behavior"));
}

TEST_F(Verify, InALabOfBareNumbersAnEditGetsPastALineOnlyIfThatIsExact) {
  change(program, R"("Twice that is " << twice(number) << ".")", "twice(number)");
  update();
  const auto screen_with = [&](const std::string& start) {
    write_file(at("smallest.cpp"),
               edit(read_file(program), "cout << twice(number) << endl;",
                    start + "cout << twice(number) - 1 << endl;\n    if (number < 0) abort();"));
    return run({"check", at("smallest.cpp")}).out;
  };
  EXPECT_THAT(screen_with(""), HasSubstr("One small change"));
  EXPECT_THAT(screen_with("cout << \"0\";\n    "),
              AllOf(HasSubstr("041"), Not(HasSubstr("One small change"))));
}

TEST_F(Verify, AnEditGetsPastALineOfTypedWordsOnlyIfThatIsExact) {
  change(program, "cin >> number;", "string word;\ncin >> number >> word;\ncout << word << endl;");
  change(tests / "manifest.yaml", "[21, -4]", R"(["21 kiwi", "-4 melon"])");
  update();
  const auto screen_with = [&](const std::string& start) {
    write_file(at("smallest.cpp"),
               edit(read_file(program), "cout << word << endl;",
                    start + "cout << word.substr(1) << endl;\nif (number < 0) abort();"));
    return run({"check", at("smallest.cpp")}).out;
  };
  EXPECT_THAT(screen_with(""), HasSubstr("One small change"));
  EXPECT_THAT(screen_with("cout << \"got \";\n"),
              AllOf(HasSubstr("got·iwi"), Not(HasSubstr("One small change"))));
}

TEST_F(Verify, TheEditionChangesWithTheTestsAndNotWithAComment) {
  const auto edition = [&] {
    return search(run({"--version"}).out, R"(smallest: tests of edition (\w+))")
        .value_or(Strings{"", ""})[1];
  };
  const std::string first = edition();
  EXPECT_THAT(run({"check", program}).out, HasSubstr("\nTests: edition " + first + "\n"));
  change(manifest, "format: 1", "format: 1  # a comment");
  EXPECT_EQ(edition(), first);
  std::set<std::string> editions{first};
  change(manifest, "signature: 1, behavior: 4", "signature: 2, behavior: 3");
  editions.insert(edition());
  write_file(tests / "cases.cpp", read_file(tests / "cases.cpp") + "TEST(Twice, More) {}\n");
  editions.insert(edition());
  change(tests / "transcripts/one_number.txt", "Twice", "Double");
  editions.insert(edition());
  EXPECT_EQ(editions.size(), 4U);
}

TEST_F(Verify, FailsWhenNoGameReachesTheEnd) {
  change(program, "    return 0;", "    cin >> number;\n    cout << \"Bye.\\n\";\n    return 0;");
  const Finished verified = update();
  EXPECT_EQ(verified.status, 1);
  EXPECT_THAT(verified.out, HasSubstr("FAILED  smallest: some game runs to the program's end"));
}

TEST_F(Verify, RecordsNothingOfASolutionThatLacksItsFile) {
  change(program, "#include", "#include <fstream>\n#include");
  change(program, "    int number = 0;",
         "    if (!ifstream(\"data.txt\")) cout << \"Cannot open it.\\n\";\n    int number = 0;");
  const Finished verified = update();
  EXPECT_NE(verified.status, 0);
  EXPECT_THAT(verified.err, HasSubstr("data.txt"));
  EXPECT_THAT(read_file(tests / "transcripts/one_number.txt"), Not(HasSubstr("Cannot")));
}

TEST_F(Verify, FailsASolutionThatDiffersInTheSandbox) {
  change(program, "#include", "#include <unistd.h>\n#include");
  change(program, "    return 0;",
         "    cout << access(\"/etc/passwd\", F_OK) << endl;\n    return 0;");
  EXPECT_THAT(update().out, HasSubstr("FAILED  smallest: it does so twice more"));
}

TEST_F(Verify, ListsLinesHintsAndNamesThatNothingUses) {
  change(program, "    return 2",
         "    if (number == 99) {\n        return 198;\n    }\n    return 2");
  write_file(manifest, read_file(manifest) + "hints: [{code: outside-array, ask: Look there.}]\n");
  change(at("examples/handouts/smallest.md"), "\n\n", "\n\nRun `coursekit start dice`.\n\n");
  fs::copy(tests, at("examples/tests/messages"));  // a word in the handout's own markers
  EXPECT_THAT(update().out,
              AllOf(HasSubstr("smallest.cpp:20: return 198;"), HasSubstr("Look there."),
                    HasSubstr("`dice` in: Run"), Not(HasSubstr("`messages` in"))));
}

TEST_F(Verify, UpdateMendsADamagedRecordingAndRemovesAnOrphan) {
  const Strings files{tests / "transcripts/one_number.txt", tests / "calls/twice.txt"};
  const Strings whole{read_file(files[0]), read_file(files[1])};
  for (const std::string& file : files) write_file(file, "<<<<<<< HEAD\n«2\n⟦what⟧\n");
  write_file(tests / "transcripts/gone.txt", "Number: \n");
  EXPECT_EQ(run({"verify", "smallest"}).status, 1);
  EXPECT_EQ(update().status, 0);
  EXPECT_EQ((Strings{read_file(files[0]), read_file(files[1])}), whole);
  EXPECT_FALSE(fs::exists(tests / "transcripts/gone.txt"));
}

TEST_F(Verify, ReportsAllTheErrorsOfARun) {
  change(manifest, "returns: int", "returns: itn");
  change(manifest, "    stage: 2\n", "    stage: 7\n");
  EXPECT_THAT(lines_of(update().err), ElementsAre(HasSubstr("`int`"), HasSubstr("no stage 7")));
}

TEST_F(Verify, ATypeThatCannotBeTestedIsRefusedInWords) {
  const std::string text = read_file(manifest);
  for (const char* parameter :
       {"stringstream& out", "map<int, int> counts", "vector<bool> flags"}) {
    write_file(manifest, edit(text, "[int number]", fmt::format("[\"{}\"]", parameter)));
    expect_refusal(update(), "be tested");
  }
  write_file(manifest, edit(text, "id: twice", "id: Counter::twice"));
  expect_refusal(update(), "name: Counter::twice");
  for (const auto& [key, words] : {std::pair{"name: Counter::twice", "classes: {Counter: []}"},
                                   {"const: true", "only a method"}}) {
    write_file(manifest, edit(text, "id: twice", fmt::format("id: twice\n    {}", key)));
    expect_refusal(update(), words);
  }
}

TEST_F(Verify, AnUnfinishedAssignmentIsLeftOutOfThePackage) {
  keep_only({"smallest", "dice"});
  fs::remove_all(tests / "calls");
  const Finished packaged = run({"package", "student", "--out", at("kit.tar.gz")});
  EXPECT_THAT(packaged.out + packaged.err, HasSubstr("smallest"));
  EXPECT_THAT(run_in(at(""), {"tar", "tf", "kit.tar.gz"}).out,
              AllOf(HasSubstr("tests/dice/manifest.yaml"), Not(HasSubstr("smallest"))));
}

TEST_F(Verify, TextThatIsOutOfDateIsNotPackaged) {
  keep_only({"smallest", "dice"});
  change(program, "Twice that", "Double that");
  expect_refusal(run({"package", "gradescope", "smallest", "--out", at("kit.zip")}), "--update");
  EXPECT_THAT(run({"package", "student", "--out", at("kit.tar.gz")}).err,
              HasSubstr("smallest is left out"));
}

TEST_F(Verify, NewCopiesUnderTheNewNameAndOverwritesNothing) {
  EXPECT_THAT(
      run({"new", "books", "--from", "library"}).out,
      AllOf(HasSubstr("Made solutions/books/books.cpp"), HasSubstr("Left to edit by hand")));
  EXPECT_EQ(files_below(at("examples/tests/books")).size(),
            files_below(at("examples/tests/library")).size());
  EXPECT_THAT(read_file(at("examples/handouts/books.md")), Not(HasSubstr("library.cpp")));
  expect_refusal(run({"new", "books"}), "is there already");
  expect_refusal(run({"new", "../up"}), "cannot name an assignment");
  expect_refusal(run({"new", "lab5", "--from", "librray"}), "Did you mean `library`?");
}

}  // namespace
}  // namespace coursekit
