// One real run of each command. The suite `programs` tries each of them in depth.
#include "kit/testing.h"

namespace coursekit {
namespace {

class Commands : public InFolder {
 protected:
  // What a command prints when it is run in the test's folder, with these lines typed.
  std::string output_of(const Strings& arguments, int status = 0,
                        const std::string& typed = "") const {
    Strings command{"sh", "-c", R"(printf %s "$0" | "$@")", typed, in_build("tools/coursekit")};
    append(command, arguments);
    const Finished finished = run_in(at(""), command, variables);
    EXPECT_EQ(finished.status, status) << join(arguments, " ") << "\n" << finished.err;
    return finished.out;
  }

  const std::string wrong = edit(solution("gameof23"), "ROUND - human_move", "1");
  const std::string game = "2\n2\n2\n2\n2\n2\n";
  Strings variables;
};

TEST_F(Commands, OfAStudent) {
  EXPECT_THAT(output_of({"list"}), HasSubstr("gameof23"));
  output_of({"start", "gameof23"});
  EXPECT_EQ(read_file(at("lab4/gameof23.cpp")), starter("gameof23"));
  write_file(at("gameof23.cpp"), wrong);
  EXPECT_THAT(output_of({"check", "gameof23.cpp"}, 1), HasSubstr("Next: computer_move.behavior"));
  EXPECT_THAT(output_of({"hint", "gameof23.cpp"}), HasSubstr("Hint 1 of"));
  EXPECT_THAT(output_of({"trace", "gameof23.cpp"}), HasSubstr("return 1;"));
  EXPECT_THAT(output_of({"run", "gameof23.cpp"}, 0, "3\n3\n3\n3\n3\n1\n"),
              HasSubstr("Human loses!"));
  EXPECT_THAT(output_of({"play", "gameof23"}, 0, game), HasSubstr("Computer loses!"));
}

TEST_F(Commands, OfATa) {
  write_tree(at("class"), {{"ann.cpp", solution("gameof23")}, {"bo.cpp", "int main( {"}});
  output_of({"grade", "gameof23", "class", "--out", "grades"});
  const Table grades = read_table(at("grades/grades.csv"));
  EXPECT_EQ(grades.at(0).at("score"), "100");
  EXPECT_EQ(grades.at(1).at("score"), "0");
  EXPECT_THAT(read_file(at("grades/feedback/bo.html")),
              HasSubstr("Tests: edition " + load_assignment("gameof23").manifest.edition));
}

// Meson runs `verify` as a test of its own.
TEST_F(Commands, OfAnInstructor) {
  const std::string binary = files_of("gameof23").solution_binary;
  output_of({"transcript", "record", binary, "game.txt"}, 0, game);
  EXPECT_THAT(read_file(at("game.txt")), HasSubstr("«2»"));
  output_of({"transcript", "check", binary, "game.txt"});
  output_of({"package", "student", "gameof23", "--out", "kit.tar.gz"});
  EXPECT_THAT(run_in(at(""), {"tar", "tf", "kit.tar.gz"}).out,
              AllOf(HasSubstr("starter/gameof23/gameof23.cpp"), HasSubstr("model/faults/all.inc"),
                    Not(HasSubstr("solutions/gameof23/gameof23.cpp"))));

  fs::copy(fixture("course"), at("course"), fs::copy_options::recursive);
  variables = {"COURSEKIT_COURSE=" + at("course").string()};
  output_of({"new", "sticks", "--from", "gameof23"});
  EXPECT_TRUE(fs::exists(at("course/tests/sticks/manifest.yaml")));
}

}  // namespace
}  // namespace coursekit
