// Each call's screen is compared with calls/<function>.txt as well, so a case with no EXPECT
// asserts its output. These carry no points: they guide a student through the stages.
#include "support/student.h"

namespace {

TEST(IsValidMove, AcceptsOneToThree) {
  EXPECT_THAT(student.call("is_valid_move", 1, 23), ReturnsTruth(true));
  EXPECT_THAT(student.call("is_valid_move", 2, 7), ReturnsTruth(true));
  EXPECT_THAT(student.call("is_valid_move", 3, 23), ReturnsTruth(true));
}
TEST(IsValidMove, RefusesLessThanOne) {
  EXPECT_THAT(student.call("is_valid_move", 0, 23), ReturnsTruth(false));
  EXPECT_THAT(student.call("is_valid_move", -2, 23), ReturnsTruth(false));
}
TEST(IsValidMove, RefusesMoreThanThree) {
  EXPECT_THAT(student.call("is_valid_move", 4, 23), ReturnsTruth(false));
}
TEST(IsValidMove, AcceptsWhatIsLeftAndNoMore) {
  EXPECT_THAT(student.call("is_valid_move", 3, 3), ReturnsTruth(true));
  EXPECT_THAT(student.call("is_valid_move", 1, 1), ReturnsTruth(true));
  EXPECT_THAT(student.call("is_valid_move", 2, 2), ReturnsTruth(true));
  EXPECT_THAT(student.call("is_valid_move", 2, 1), ReturnsTruth(false));
  EXPECT_THAT(student.call("is_valid_move", 3, 2), ReturnsTruth(false));
}

TEST(ReadHumanMove, ReturnsAValidMove) {
  EXPECT_THAT(student.typing({2}).call("read_human_move", 23), Returns(2));
  EXPECT_THAT(student.typing({3}).call("read_human_move", 3), Returns(3));
}
TEST(ReadHumanMove, RefusesLessThanOne) {
  EXPECT_THAT(student.typing({0, 1}).call("read_human_move", 19), Returns(1));
}
TEST(ReadHumanMove, RefusesMoreThanThree) {
  EXPECT_THAT(student.typing({4, 3}).call("read_human_move", 11), Returns(3));
}
TEST(ReadHumanMove, RefusesMoreThanIsLeft) {
  EXPECT_THAT(student.typing({3, 2}).call("read_human_move", 2), Returns(2));
}
TEST(ReadHumanMove, KeepsAskingWithTheFirstWarningThatFits) {
  EXPECT_THAT(student.typing({2, -1, 9, 0, 3, 1}).call("read_human_move", 1), Returns(1));
}

TEST(ComputerMove, MakesEachEarlyRoundFour) {
  EXPECT_THAT(student.call("computer_move", 22, 1), Returns(3));
  EXPECT_THAT(student.call("computer_move", 20, 3), Returns(1));
  EXPECT_THAT(student.call("computer_move", 6, 1), Returns(3));
  EXPECT_THAT(student.call("computer_move", 5, 2), Returns(2));
}
TEST(ComputerMove, LeavesOneFromTwoToFour) {
  EXPECT_THAT(student.call("computer_move", 4, 3), Returns(3));
  EXPECT_THAT(student.call("computer_move", 3, 1), Returns(2));
  EXPECT_THAT(student.call("computer_move", 2, 1), Returns(1));
}
TEST(ComputerMove, TakesTheLastOne) {
  EXPECT_THAT(student.call("computer_move", 1, 2), Returns(1));
}

TEST(ShowMove, ShowsTheMoveAndWhatIsLeft) {
  student.call("show_move", "Human", 3, 20);
  student.call("show_move", "Computer", 3, 1);
}
TEST(ShowMove, NamesWhoeverTookTheLast) {
  student.call("show_move", "Human", 3, 0);
  student.call("show_move", "Computer", 1, 0);
}

}  // namespace
