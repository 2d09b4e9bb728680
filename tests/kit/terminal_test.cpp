// A program scores as it would behave at a terminal, whatever the kit adds to it.
#include "kit/testing.h"

namespace coursekit {
namespace {

std::string lab_with(const std::string& above, const std::string& before_each_read) {
  return above + edit_in(solution("gameof23"), "read_number", "    string word;",
                         "    string word;\n" + before_each_read);
}

void expect_right_play(const Report& report) {
  for (const Check& one : report.checks) {
    if (one.id.aspect == Aspect::kRule) continue;
    EXPECT_EQ(one.status, Status::kPass) << one.id << ": " << one.message;
  }
}

TEST(Terminal, TheKeyboardMayBeFlushedOrUnbuffered) {
  expect_right_play(check(
      "gameof23", lab_with("#include <cstdio>\n", "cin.sync(); fflush(stdin); rewind(stdin);")));
  expect_right_play(check(
      "gameof23",
      lab_with("#include <cstdio>\n", "static int once = setvbuf(stdin, nullptr, _IONBF, 0);")));
}

TEST(Terminal, WaitingForAnyClockCostsNothing) {
  const std::string source = lab_with(
      "#include <chrono>\n#include <ctime>\n#include <thread>\n#include <sys/time.h>\n", R"(
    const auto end = chrono::steady_clock::now() + 300ms;
    while (chrono::steady_clock::now() < end) {}
    for (const clock_t start = clock(); clock() - start < CLOCKS_PER_SEC;) {}
    this_thread::sleep_until(chrono::system_clock::now() + 1s);
    timeval first, now;
    gettimeofday(&first, nullptr);
    do gettimeofday(&now, nullptr); while (now.tv_sec < first.tv_sec + 1);
    timespec then, later;
    clock_gettime(CLOCK_MONOTONIC, &then);
    do clock_gettime(CLOCK_MONOTONIC, &later); while (later.tv_sec == then.tv_sec);
)");
  for (const char* compiler : {"CXX=g++", "CXX=clang++"})
    expect_right_play(check("gameof23", source, {}, {compiler}));
}

TEST(Terminal, AMacroOfAnyShapeChangesNoScore) {
  std::string source =
      edit(solution("gameof23"), "int left = STARTING_PILE;", "int left;\n    left = FIRST;");
  source = edit(source, "left -= answer;", "TAKE(answer)");
  source = edit_in(source, "is_valid_move", "{", "BEGIN");
  source =
      "#define FIRST STARTING_PILE;\n#define TAKE(some) left -= some;\n#define BEGIN {\n" + source;
  expect_right_play(check("gameof23", source));
  // The other functions are still marked on their own work.
  const Report faulty = check("gameof23", edit(source, "ROUND - human_move", "human_move"));
  EXPECT_THAT(failed_functions(faulty), ElementsAre("computer_move.behavior"));
  EXPECT_THAT(faulty.faults, testing::SizeIs(1));
}

TEST(Terminal, AContainersIndexIsCheckedWhereverItIsIncluded) {
  std::string source =
      edit(solution("gameof23"), "using namespace std;", "using namespace std;\n#include <deque>");
  source = edit_in(source, "computer_move", "    return 1;",
                   "    deque<int> last(1);\n    last[1] = 1;\n    return last[1];");
  EXPECT_EQ(check("gameof23", source).faults.at(0).code, Code::kOutsideContainer);
}

TEST(Terminal, AnElementThatWasNeverSetIsCaughtWhereItIsUsed) {
  for (const char* use :
       {"char word[4]; word[0] = 'a'; if (word[2] == ' ') return 0;", "int counts[3]; counts[1]++;",
        "double* shares = new double[2]; if (shares[1] == 7) return 0;",
        "int grid[2][2]; int copy[1]; copy[0] = grid[1][0]; if (copy[0] == 7) return 0;"}) {
    const Report report =
        check("gameof23", edit_in(solution("gameof23"), "computer_move", "    return 1;",
                                  std::string(use) + " return 1;"));
    EXPECT_THAT(report.faults.at(0).message, HasSubstr("that was never given a value")) << use;
  }
  expect_right_play(
      check("gameof23", edit_in(solution("gameof23"), "computer_move", "    return 1;", R"(
    char board[3], spare[3];
    board[0] = char(254);
    for (int at = 0; at < 3; ++at) spare[at] = board[at];
    int at = 0, ones[2] = {1, 1};
    return spare[0] == char(254) ? ones[at++] * at : 0;)")));
}

}  // namespace
}  // namespace coursekit
