// `coursekit transcript`, on programs that are not built by the kit.
#include "kit/testing.h"

namespace coursekit {
namespace {

class Transcript : public InFolder {
 protected:
  std::string compiled(const std::string& body) const {
    write_file(at("program.cpp"),
               "#include <cstdio>\n#include <iostream>\nint main() { int n = 0; " + body + " }\n");
    EXPECT_EQ(run_in(at(""), {"g++", "program.cpp", "-o", "program"}).status, 0);
    return at("program");
  }

  Finished compare(const std::string& program, const std::string& transcript) const {
    write_file(at("game.txt"), transcript);
    return kit({"transcript", "check", program, at("game.txt")});
  }
};

TEST_F(Transcript, SeesReadsOfCinScanfAndScripts) {
  const std::string game = "Number? «3»\nTwice: 6\n";
  EXPECT_EQ(
      compare(compiled(R"(printf("Number? "); scanf("%d", &n); printf("Twice: %d\n", 2 * n);)"),
              game)
          .status,
      0);
  const std::string streams = compiled(
      R"(std::cout << "Number? "; std::cin >> n; std::cout << "Twice: " << 2 * n << "\n";)");
  EXPECT_EQ(compare(streams, "\uFEFF⟦transcript 1⟧\r\nNumber? «3»\r\nTwice: 6").status, 0);
  write_file(
      at("script"),
      "#!/bin/sh\nprintf 'Number? '\nread n\necho $n | { read m; echo \"Twice: $((2 * m))\"; }\n");
  fs::permissions(at("script"), fs::perms::owner_all);
  EXPECT_EQ(compare(at("script"), game).status, 0);
}

TEST_F(Transcript, SurvivesAnEditorsSpacesAndEmptyLastLines) {
  const std::string program = compiled(R"(printf("Number? "); scanf("%d", &n); puts("Done.");)");
  EXPECT_EQ(compare(program, "Number? «3»  \nDone. \t\n\n \n").status, 0);
  EXPECT_EQ(compare(program, "Number? «3»\nDone.⟦space⟧\n").status, 1);
  EXPECT_EQ(compare(program, "Number? «3»\nDone.\n⟦empty line⟧\n\n").status, 1);
}

TEST_F(Transcript, OneThatWasTypedByHandMayMeanItsSpaces) {
  const std::string program = compiled(R"(puts("Done. \n");)");
  EXPECT_EQ(compare(program, "Done. \n\n").status, 0);
  EXPECT_EQ(compare(program, "Done.\n").status, 1);
}

TEST_F(Transcript, NamesEachWayToFail) {
  for (const auto& [body, words] :
       Files{{R"(std::cin >> n; std::cout << "Number? ";)", "reads input before"},
             {R"(std::cout << "Number? "; while (true) std::cin >> n;)", "one value too many"},
             {R"(std::cout << "Number? ";)", "should read input"},
             {R"(std::cout << "Number? "; std::cin >> n; abort();)", "crashed"},
             {R"(while (true) printf("%900s\n", "again");)", "kept printing"}}) {
    const Finished finished = compare(compiled(body), "Number? «3»\n");
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.out, HasSubstr(words));
  }
}

TEST_F(Transcript, RecordsWhatItThenAccepts) {
  const std::string program =
      compiled(R"(std::cout << "a \n\tb? "; std::cin >> n; std::cout << n << "\n\n";)");
  const auto record = [&](const char* typed) {
    return run_in("", {"sh", "-c", R"(printf "$0" | "$@")", typed, in_build("tools/coursekit"),
                       "transcript", "record", program, at("new.txt")});
  };
  ASSERT_EQ(record("7\\n").status, 0);
  const std::string recorded = read_file(at("new.txt"));
  EXPECT_EQ(recorded, "a⟦space⟧\n⟦09⟧b? «7»\n7\n⟦empty line⟧\n");
  EXPECT_EQ(compare(program, recorded).status, 0);
  ASSERT_EQ(record("").status, 0);  // types the same values again
  EXPECT_EQ(read_file(at("new.txt")), recorded);
  ASSERT_EQ(record("8\\n").status, 0);
  EXPECT_EQ(read_file(at("new.txt.old")), recorded);
}

TEST_F(Transcript, RefusesWhatItCannotRead) {
  expect_refusal(compare("true", "one\nNumber? «3\n"), "game.txt:2: a typed value");
  expect_refusal(compare("true", "⟦transcript 2⟧\n"), "version 1");
  expect_refusal(compare(at("game.txt"), ""), "not an executable");
  expect_refusal(compare(at("nothing"), ""), "no such program");
}

}  // namespace
}  // namespace coursekit
