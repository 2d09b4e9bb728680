// Each suite is a function's id in CamelCase. handouts/reference.md says what a test can do.
#include "support/student.h"

TEST(SwapCounts, SwapsWhatThePointersPointTo) {
  const Call call = student.call("swap_counts", 3, 8);
  EXPECT_THAT(call, Leaves("first", 8));
  EXPECT_THAT(call, Leaves("second", 3));
}

TEST(TakeAway, LowersTheCount) {
  const Call call = student.call("take_away", 10, 4);
  EXPECT_THAT(call, ReturnsTruth(true));
  EXPECT_THAT(call, Leaves("count", 6));
}

TEST(TakeAway, MayTakeEverything) {
  const Call call = student.call("take_away", 4, 4);
  EXPECT_THAT(call, ReturnsTruth(true));
  EXPECT_THAT(call, Leaves("count", 0));
}

TEST(TakeAway, NeverGoesBelowZero) {
  const Call call = student.call("take_away", 3, 4);
  EXPECT_THAT(call, ReturnsTruth(false));
  EXPECT_THAT(call, Leaves("count", 3));
}

TEST(TakeAway, RefusesANullPointer) {
  EXPECT_THAT(student.call("take_away", nullptr, 1), ReturnsTruth(false));
}

// Returns compares the count that the result points to. The games show whether it is the right bin.
TEST(FindLargest, LooksAtEveryCount) {
  EXPECT_THAT(student.call("find_largest", Array{9, 2, 6}, 3), Returns(9));
  EXPECT_THAT(student.call("find_largest", Array{3, 8, 5}, 3), Returns(8));
  EXPECT_THAT(student.call("find_largest", Array{4, 7, 1, 12}, 4), Returns(12));
}

TEST(FindLargest, FindsNothingInNoCounts) {
  EXPECT_THAT(student.call("find_largest", Array{5}, 0), Returns(nullptr));
}
