// Each call's screen is compared with calls/<function>.txt as well, so a case with no EXPECT
// asserts its output. The first case of a suite should tell its function from the others.
#include "support/student.h"

namespace {

Array twenty_pegs() {
  return {4, 9, 2, 10, 7, 3, 8, 5, 6, 2, 9, 4, 7, 3, 10, 5, 8, 6, 3, 2};
}

Call read_move(const Array& pegs, int player, const std::vector<Given>& typed) {
  return student.typing(typed).call("read_move", pegs, static_cast<int>(pegs.size()), player,
                                    kUnset, kUnset);
}

Call call_on(const std::string& function, const Array& pegs) {
  return student.call(function, pegs, static_cast<int>(pegs.size()));
}

TEST(ReadPegCount, ReturnsAValidCount) {
  EXPECT_THAT(student.typing({3}).call("read_peg_count", 20), Returns(3));
}
TEST(ReadPegCount, AcceptsBothLimits) {
  EXPECT_THAT(student.typing({1}).call("read_peg_count", 20), Returns(1));
  EXPECT_THAT(student.typing({20}).call("read_peg_count", 20), Returns(20));
}
TEST(ReadPegCount, RefusesZero) {
  EXPECT_THAT(student.typing({0, 4}).call("read_peg_count", 20), Returns(4));
}
TEST(ReadPegCount, RefusesTooMany) {
  EXPECT_THAT(student.typing({21, 5}).call("read_peg_count", 20), Returns(5));
}
TEST(ReadPegCount, KeepsAsking) {
  EXPECT_THAT(student.typing({-3, 99, 0, 21, 2}).call("read_peg_count", 20), Returns(2));
}
TEST(ReadPegCount, UsesTheMaximumItIsGiven) {
  EXPECT_THAT(student.typing({8, 7}).call("read_peg_count", 7), Returns(7));
  EXPECT_THAT(student.typing({25}).call("read_peg_count", 30), Returns(25));
}

TEST(ReadPegDiscs, StoresAValidAnswer) {
  EXPECT_THAT(student.typing({4}).call("read_peg_discs", kUnset, 2, 10), Leaves("discs", 4));
}
TEST(ReadPegDiscs, AcceptsBothLimits) {
  EXPECT_THAT(student.typing({1}).call("read_peg_discs", kUnset, 0, 10), Leaves("discs", 1));
  EXPECT_THAT(student.typing({10}).call("read_peg_discs", kUnset, 19, 10), Leaves("discs", 10));
}
TEST(ReadPegDiscs, RefusesZeroAndTooMany) {
  EXPECT_THAT(student.typing({0, 2}).call("read_peg_discs", kUnset, 0, 10), Leaves("discs", 2));
  EXPECT_THAT(student.typing({11, 9}).call("read_peg_discs", kUnset, 4, 10), Leaves("discs", 9));
}
TEST(ReadPegDiscs, KeepsAsking) {
  EXPECT_THAT(student.typing({0, 11, -2, 6}).call("read_peg_discs", kUnset, 3, 10),
              Leaves("discs", 6));
}
TEST(ReadPegDiscs, UsesTheMaximumItIsGiven) {
  EXPECT_THAT(student.typing({6, 5}).call("read_peg_discs", kUnset, 1, 5), Leaves("discs", 5));
  EXPECT_THAT(student.typing({12}).call("read_peg_discs", kUnset, 1, 15), Leaves("discs", 12));
}

TEST(ReadAllDiscs, FillsEveryPegInOrder) {
  const Call call = student.typing({3, 1, 8}).call("read_all_discs", Array(3, kUnset), 3, 10);
  EXPECT_THAT(call, Leaves("pegs", Array{3, 1, 8}));
}
TEST(ReadAllDiscs, AsksAgainForTheSamePeg) {
  const Call call =
      student.typing({0, 11, 10, -1, 1}).call("read_all_discs", Array(2, kUnset), 2, 10);
  EXPECT_THAT(call, Leaves("pegs", Array{10, 1}));
}
TEST(ReadAllDiscs, UsesTheMaximumItIsGiven) {
  const Call call = student.typing({5, 4}).call("read_all_discs", Array{kUnset}, 1, 4);
  EXPECT_THAT(call, Leaves("pegs", Array{4}));
}
TEST(ReadAllDiscs, FillsTwentyPegs) {
  const Array pegs = twenty_pegs();
  const Call call =
      student.typing({pegs.begin(), pegs.end()}).call("read_all_discs", Array(20, kUnset), 20, 10);
  EXPECT_THAT(call, Leaves("pegs", pegs));
}

TEST(DrawRow, ShowsTheDiscsAndTheirShare) {
  student.call("draw_row", 2, 3, 11);
}
TEST(DrawRow, ShowsAnEmptyPeg) {
  student.call("draw_row", 1, 0, 11);
}
TEST(DrawRow, ShowsAFullPegWithATwoDigitNumber) {
  student.call("draw_row", 19, 10, 10);
}
TEST(DrawRow, LeavesTheNextRowUnspoiled) {
  student.twice().call("draw_row", 0, 1, 12);
}

TEST(DrawPegs, DrawsEveryRowBetweenEmptyLines) {
  call_on("draw_pegs", {3, 1, 8});
}
TEST(DrawPegs, DrawsEmptyPegsToo) {
  call_on("draw_pegs", {0, 5, 0, 2, 0});
}
TEST(DrawPegs, DrawsOnePeg) {
  call_on("draw_pegs", {1});
}
TEST(DrawPegs, DrawsTwentyPegs) {
  call_on("draw_pegs", twenty_pegs());
}

TEST(ShowSmallest, NamesTheSmallestPeg) {
  call_on("show_smallest", {3, 2, 8});
}
TEST(ShowSmallest, LooksAtBothEnds) {
  call_on("show_smallest", {1, 4, 6});
  call_on("show_smallest", {9, 4, 1});
}
TEST(ShowSmallest, ListsEveryTie) {
  call_on("show_smallest", twenty_pegs());
}
TEST(ShowSmallest, LeavesOutEmptyPegs) {
  call_on("show_smallest", {3, 0, 8});
  call_on("show_smallest", {0, 7, 4, 0});
}
TEST(ShowSmallest, ShowsAFullPegThatIsAlone) {
  call_on("show_smallest", {10});
}

TEST(ShowLargest, NamesTheLargestPeg) {
  call_on("show_largest", {3, 8, 2});
}
TEST(ShowLargest, LooksAtBothEnds) {
  call_on("show_largest", {9, 4, 0});
  call_on("show_largest", {0, 4, 6});
}
TEST(ShowLargest, ListsEveryTie) {
  call_on("show_largest", twenty_pegs());
}
TEST(ShowLargest, ShowsASingleDisc) {
  call_on("show_largest", {1});
}

TEST(ShowAverage, ShowsAWholeAverage) {
  call_on("show_average", {3, 1, 8});
}
TEST(ShowAverage, KeepsTheFraction) {
  call_on("show_average", {3, 8});
  call_on("show_average", {1, 2, 2});
}
TEST(ShowAverage, LeavesOutEmptyPegs) {
  call_on("show_average", {0, 4, 0, 8, 0});
}
TEST(ShowAverage, AveragesOnePegOrTwenty) {
  call_on("show_average", {10});
  call_on("show_average", twenty_pegs());
}

TEST(ShowStatistics, ShowsSmallestThenLargestThenAverage) {
  call_on("show_statistics", {3, 2, 8});
}
TEST(ShowStatistics, ShowsTiesAndLeavesOutEmptyPegs) {
  call_on("show_statistics", {0, 7, 2, 7, 2});
}
TEST(ShowStatistics, ShowsOnePeg) {
  call_on("show_statistics", {6});
}

TEST(AllEmpty, TellsEmptyPegsFromOthers) {
  EXPECT_THAT(call_on("all_empty", {0, 0, 0}), ReturnsTruth(true));
  EXPECT_THAT(call_on("all_empty", {3, 1, 8}), ReturnsTruth(false));
}
TEST(AllEmpty, SeesOneDiscAnywhere) {
  EXPECT_THAT(call_on("all_empty", {1, 0, 0}), ReturnsTruth(false));
  EXPECT_THAT(call_on("all_empty", {0, 2, 0}), ReturnsTruth(false));
  Array pegs(20, 0);
  pegs.back() = 1;
  EXPECT_THAT(call_on("all_empty", pegs), ReturnsTruth(false));
}
TEST(AllEmpty, HandlesOnePeg) {
  EXPECT_THAT(call_on("all_empty", {0}), ReturnsTruth(true));
}

TEST(AskPeg, ReturnsTheAnswer) {
  EXPECT_THAT(student.typing({4}).call("ask_peg", 1), Returns(4));
}
TEST(AskPeg, ChecksNothing) {
  EXPECT_THAT(student.typing({-5}).call("ask_peg", 2), Returns(-5));
  EXPECT_THAT(student.typing({99}).call("ask_peg", 2), Returns(99));
}

// It may ask once or until the peg exists, so no case here types two wrong pegs.
TEST(CheckPegRange, AsksAgainAfterANegativePeg) {
  EXPECT_THAT(student.typing({2}).call("check_peg_range", 1, -1, 3), Leaves("peg", 2));
}
TEST(CheckPegRange, AsksAgainAfterAPegPastTheLast) {
  EXPECT_THAT(student.typing({0}).call("check_peg_range", 2, 3, 3), Leaves("peg", 0));
  EXPECT_THAT(student.typing({19}).call("check_peg_range", 1, 25, 20), Leaves("peg", 19));
}
TEST(CheckPegRange, AcceptsTheFirstAndLastPeg) {
  EXPECT_THAT(student.call("check_peg_range", 1, 0, 3), Leaves("peg", 0));
  EXPECT_THAT(student.call("check_peg_range", 2, 19, 20), Leaves("peg", 19));
}

TEST(CheckPegHasDiscs, AsksAgainAfterAnEmptyPeg) {
  EXPECT_THAT(student.typing({2}).call("check_peg_has_discs", Array{3, 0, 8}, 2, 1),
              Leaves("peg", 2));
  EXPECT_THAT(student.typing({1}).call("check_peg_has_discs", Array{0, 5}, 1, 0), Leaves("peg", 1));
}
TEST(CheckPegHasDiscs, AcceptsAPegWithDiscs) {
  EXPECT_THAT(student.call("check_peg_has_discs", Array{0, 0, 1}, 1, 2), Leaves("peg", 2));
  EXPECT_THAT(student.call("check_peg_has_discs", Array{7, 0}, 2, 0), Leaves("peg", 0));
}
TEST(CheckPegHasDiscs, AsksOnlyOnce) {
  EXPECT_THAT(student.typing({3}).call("check_peg_has_discs", Array{3, 0, 8}, 1, 1),
              Leaves("peg", 3));
  EXPECT_THAT(student.typing({0}).call("check_peg_has_discs", Array{0, 0, 8}, 2, 1),
              Leaves("peg", 0));
}

TEST(AskDiscs, ReturnsTheAnswer) {
  EXPECT_THAT(student.typing({3}).call("ask_discs", 8, 2), Returns(3));
}
TEST(AskDiscs, ChecksNothing) {
  EXPECT_THAT(student.typing({-4}).call("ask_discs", 1, 0), Returns(-4));
  EXPECT_THAT(student.typing({50}).call("ask_discs", 10, 19), Returns(50));
}

void expect_move(const Call& call, int peg, int discs) {
  EXPECT_THAT(call, Leaves("peg", peg));
  EXPECT_THAT(call, Leaves("discs", discs));
}

TEST(ReadMove, ReadsALegalMove) {
  expect_move(read_move({3, 1, 8}, 1, {2, 5}), 2, 5);
}
TEST(ReadMove, AcceptsOneDiscOrAll) {
  expect_move(read_move({3, 1, 8}, 2, {0, 1}), 0, 1);
  expect_move(read_move(twenty_pegs(), 1, {19, 2}), 19, 2);
}
TEST(ReadMove, RefusesPegsThatDoNotExist) {
  expect_move(read_move({3, 1, 8}, 2, {3, -1, 7, 1, 1}), 1, 1);
}
TEST(ReadMove, RefusesEmptyPegs) {
  expect_move(read_move({0, 0, 8}, 2, {0, 1, 0, 2, 4}), 2, 4);
}
TEST(ReadMove, RefusesAnEmptyPegThenOneThatDoesNotExist) {
  expect_move(read_move({3, 0, 8}, 1, {1, 3, 0, 2}), 0, 2);
}
TEST(ReadMove, RefusesBothKindsOfPegInTurn) {
  expect_move(read_move({3, 0, 8}, 2, {5, 1, -1, 4, 1, 2, 8}), 2, 8);
}
TEST(ReadMove, RefusesTooFewDiscs) {
  expect_move(read_move({3, 1, 8}, 1, {2, 0, -2, 6}), 2, 6);
}
TEST(ReadMove, RefusesTooManyDiscs) {
  expect_move(read_move({3, 1, 8}, 1, {0, 4, 11, 3}), 0, 3);
}
TEST(ReadMove, RefusesBothKindsOfCountInTurn) {
  expect_move(read_move({3, 1, 8}, 2, {1, 2, 0, 5, -1, 1}), 1, 1);
}

TEST(RemoveDiscs, TakesFromTheChosenPegOnly) {
  EXPECT_THAT(student.call("remove_discs", Array{3, 1, 8}, 2, 5), Leaves("pegs", Array{3, 1, 3}));
}
TEST(RemoveDiscs, CanEmptyAPeg) {
  EXPECT_THAT(student.call("remove_discs", Array{3, 1, 8}, 0, 3), Leaves("pegs", Array{0, 1, 8}));
}
TEST(RemoveDiscs, TakesASingleDisc) {
  EXPECT_THAT(student.call("remove_discs", Array{0, 10}, 1, 1), Leaves("pegs", Array{0, 9}));
}

TEST(AnnounceWinner, CongratulatesTheOtherPlayer) {
  student.call("announce_winner", 1);
  student.call("announce_winner", 2);
}

TEST(SwitchPlayer, GoesFromOneToTwo) {
  EXPECT_THAT(student.call("switch_player", 1), Leaves("player", 2));
}
TEST(SwitchPlayer, GoesFromTwoToOne) {
  EXPECT_THAT(student.call("switch_player", 2), Leaves("player", 1));
}

}  // namespace
