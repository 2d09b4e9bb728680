// The solutions, against transcripts and models that owe nothing to them.
#include <numeric>
#include <random>

#include "kit/testing.h"
#include "screen/terminal.h"

namespace coursekit {
namespace {

fs::path binary_of(const std::string& name) {
  return files_of(name).solution_binary;
}

void expect_plays(const std::string& assignment, const Screen& expected) {
  const Played played = play_on_terminal(binary_of(assignment), typing(expected.typed));
  ASSERT_EQ(to_transcript(played.screen), to_transcript(expected));
  ASSERT_EQ(played.problem + played.errors, "");
}

TEST(Solutions, MatchTheReferenceTranscripts) {
  const std::vector<fs::path> files = entries_of(fixture("transcripts"));
  ASSERT_EQ(files.size(), 6U);
  for (const fs::path& file : files) {
    const Screen screen = read_transcript(file);
    EXPECT_EQ(to_transcript(screen), read_file(file));
    expect_plays(split(file.stem().string(), '-').front(), screen);
  }
}

TEST(Solutions, StopAtTheEndOfInput) {
  for (const char* name : {"discs", "gameof23"}) {
    const Finished finished = run_in("", {binary_of(name)});
    EXPECT_EQ(finished.status, 1);
    EXPECT_EQ(lines_of(finished.err).size(), 1U);
  }
}

TEST(Solutions, TheLabWarnsOnceOfEachWordThatIsNoNumber) {
  const Screen screen =
      play_on_terminal(binary_of("gameof23"), typing({"two", "2.5", "99999999999", "1x"})).screen;
  EXPECT_THAT(Strings(screen.output.begin() + 1, screen.output.end()),
              AllOf(testing::SizeIs(4), testing::Each("Cannot withdraw less than 1. Try again:")));
}

std::string lab_move(const char* who, int taken, int left) {
  return fmt::format("{0}'s move: {1}\nToothpicks left: {2}\n{3}--------------------\n", who, taken,
                     left, left == 0 ? fmt::format("{} loses!\n", who) : "");
}

void add_lab_games(Screen screen, int pile, std::vector<Screen>& games) {
  if (pile == 0) return games.push_back(screen);
  screen.print(
      fmt::format("Human's turn (enter a number between 1 and 3, and no more than {}):", pile));
  for (int move = 1; move <= std::min(3, pile); ++move) {
    Screen next = screen;
    next.type(std::to_string(move));
    int left = pile - move;
    next.print(lab_move("Human", move, left));
    if (left > 0) {
      const int answer = left > 4 ? 4 - move : std::max(left - 1, 1);
      left -= answer;
      next.print(lab_move("Computer", answer, left));
    }
    add_lab_games(next, left, games);
  }
}

TEST(Solutions, TheLabPlaysEveryPossibleGame) {
  Screen opening;
  opening.print(
      "Let's play the game of 23!\nCurrent toothpicks number: 23\n--------------------\n");
  std::vector<Screen> games;
  add_lab_games(opening, 23, games);
  ASSERT_EQ(games.size(), 567U);
  EXPECT_EQ(
      ranges::count_if(
          games, [](const Screen& game) { return contains(game.output.back(), "Computer loses"); }),
      162);
  for (const Screen& game : games) ASSERT_NO_FATAL_FAILURE(expect_plays("gameof23", game));
}

class DiscsModel {
 public:
  explicit DiscsModel(unsigned seed) : random_(seed) {}

  Screen play() {
    screen_.print("How many pegs are in this game? ");
    int count = 0;
    while (outside(count = type(20), 20)) {
      screen_.print(
          "Number of pegs must be positive and less than or equal to 20\nEnter number of pegs "
          "again : ");
    }
    screen_.print("\n");
    while (std::ssize(pegs_) < count) {
      screen_.print(fmt::format("How many discs are on peg {}: ", pegs_.size()));
      const int discs = type(10);
      if (outside(discs, 10)) {
        screen_.print(
            "Sorry, the number of discs must be positive and less than or equal to 10.\n");
      } else {
        pegs_.push_back(discs);
      }
    }
    int player = 1;
    for (; total() > 0; player = 3 - player) {
      show();
      take(choose_peg(player));
    }
    screen_.print(fmt::format("\nCongratulations! Player {} wins.\n", player));
    return screen_;
  }

 private:
  static bool outside(int value, int most) { return value < 1 || value > most; }
  int total() const { return std::accumulate(pegs_.begin(), pegs_.end(), 0); }
  int type(int most) {
    const int value = static_cast<int>(random_() % (most + 4)) - 1;
    screen_.type(std::to_string(value));
    return value;
  }

  void show() {
    std::map<int, std::vector<size_t>> by_count;
    screen_.print("\n");
    for (size_t peg = 0; peg < pegs_.size(); ++peg) {
      screen_.print(fmt::format("Peg {:2}: {:15}({:.3f}%)\n", peg, std::string(pegs_[peg], '%'),
                                100.0 * pegs_[peg] / total()));
      if (pegs_[peg] > 0) by_count[pegs_[peg]].push_back(peg);
    }
    screen_.print("\n");
    for (const auto& [word, end] :
         {std::pair{"smallest", *by_count.begin()}, {"largest", *by_count.rbegin()}}) {
      for (const size_t peg : end.second) {
        screen_.print(fmt::format("Peg {} has the {} number of discs with {} disc(s).\n", peg, word,
                                  end.first));
      }
    }
    const auto used = std::ssize(pegs_) - ranges::count(pegs_, 0);
    screen_.print(fmt::format(
        "The average number of discs per peg (i.e., pegs with discs) is {:.2f} discs.\n\n",
        total() / static_cast<double>(used)));
  }

  int choose_peg(int player) {
    while (true) {
      screen_.print(fmt::format("Player ({}) : Which peg would you like to play? ", player));
      const int peg = type(static_cast<int>(pegs_.size()));
      if (peg < 0 || peg >= std::ssize(pegs_)) {
        screen_.print("Invalid peg number. Please try again.\n");
      } else if (pegs_[peg] == 0) {
        screen_.print(fmt::format("Peg {} has zero discs. Please select a different peg.\n", peg));
      } else {
        return peg;
      }
    }
  }

  void take(int peg) {
    while (true) {
      screen_.print(fmt::format(
          "Enter number of discs to remove ({} or less) from peg {}: ", pegs_[peg], peg));
      const int discs = type(pegs_[peg]);
      if (!outside(discs, pegs_[peg])) return static_cast<void>(pegs_[peg] -= discs);
      screen_.print(discs < 1 ? "Number of discs you can remove must be positive. Try again.\n"
                              : fmt::format("Can only remove up to {} disc(s). Please try again.\n",
                                            pegs_[peg]));
    }
  }

  std::mt19937 random_;
  std::vector<int> pegs_;
  Screen screen_;
};

TEST(Solutions, DiscsPlaysRandomGames) {
  for (unsigned seed = 1; seed <= 100; ++seed) {
    ASSERT_NO_FATAL_FAILURE(expect_plays("discs", DiscsModel(seed).play())) << "seed " << seed;
  }
}

TEST(Starters, EndAtOnceAndScoreNothing) {
  for (const std::string name : {"discs", "gameof23"}) {
    const Finished finished = run_in("", {in_build("starter") / ("course-" + name + "_starter")});
    EXPECT_EQ(finished.status, 0);
    const Report report = check(name, starter(name));
    EXPECT_EQ(report.score(), 0);
    EXPECT_THAT(failed_functions(report), IsEmpty());
  }
}

}  // namespace
}  // namespace coursekit
