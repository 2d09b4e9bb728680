// Each suite is a function's id in CamelCase. handouts/reference.md says what a test can do.
#include "support/student.h"

TEST(ReadScores, ReadsUntilTheInputEnds) {
  const Call call = student.typing({70, 92.5, 0, 85, kEndOfInput}).call("read_scores");
  EXPECT_THAT(call, Returns(List(70, 92.5, 0, 85)));
}

TEST(ReadScores, MayFindNoScores) {
  EXPECT_THAT(student.typing({kEndOfInput}).call("read_scores"), Returns(List()));
}

TEST(Average, KeepsTheDecimals) {
  EXPECT_THAT(student.call("average", List(80.5, 90)), Returns(85.25));
  // The manifest's tolerance lets 1.67 stand for 1.666...
  EXPECT_THAT(student.call("average", List(1, 2, 2)), Returns(1.67));
}

TEST(Average, OfOneScoreIsThatScore) {
  EXPECT_THAT(student.call("average", List(7)), Returns(7));
}

TEST(IndexOfBest, LooksAtEveryScore) {
  EXPECT_THAT(student.call("index_of_best", List(90, 70, 80)), Returns(0));
  EXPECT_THAT(student.call("index_of_best", List(70, 90, 80)), Returns(1));
  EXPECT_THAT(student.call("index_of_best", List(70, 80, 80.5)), Returns(2));
}

TEST(IndexOfBest, TakesTheFirstOfATie) {
  EXPECT_THAT(student.call("index_of_best", List(50, 90, 90)), Returns(1));
}

TEST(ScoresAbove, KeepsTheirOrder) {
  EXPECT_THAT(student.call("scores_above", List(90, 40, 60.5), 60), Returns(List(90, 60.5)));
}

TEST(ScoresAbove, LeavesOutTheLimitItself) {
  EXPECT_THAT(student.call("scores_above", List(60, 50), 60), Returns(List()));
}
