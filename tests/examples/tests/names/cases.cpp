// Each suite is a function's id in CamelCase. handouts/reference.md says what a test can do.
#include "support/student.h"

TEST(CountWords, CountsWordsAndNotSpaces) {
  EXPECT_THAT(student.call("count_words", "great crested grebe"), Returns(3));
  EXPECT_THAT(student.call("count_words", "  a   wren "), Returns(2));
}

TEST(CountWords, FindsNoneInAnEmptyString) {
  EXPECT_THAT(student.call("count_words", ""), Returns(0));
}

TEST(Capitalize, ChangesTheFirstLetterOfEachWord) {
  EXPECT_THAT(student.call("capitalize", "a barn owl"), Leaves("text", "A Barn Owl"));
}

TEST(Capitalize, LeavesEverythingElseAlone) {
  EXPECT_THAT(student.call("capitalize", "10  UK birds "), Leaves("text", "10  UK Birds "));
  EXPECT_THAT(student.call("capitalize", ""), Leaves("text", ""));
}

TEST(ReadNames, ReadsWholeLinesUntilAnEmptyOne) {
  const Call call = student.typing({"barn owl", "wren", ""}).call("read_names", List(), 5);
  EXPECT_THAT(call, Returns(2));
  EXPECT_THAT(call, Leaves("names", List("barn owl", "wren")));
}

TEST(ReadNames, StopsWhenTheArrayIsFull) {
  const Call call = student.typing({"rook", "song thrush"}).call("read_names", List(), 2);
  EXPECT_THAT(call, Returns(2));
  EXPECT_THAT(call, Leaves("names", List("rook", "song thrush")));
}

TEST(LongestName, LooksAtEveryName) {
  EXPECT_THAT(student.call("longest_name", List("barn owl", "wren"), 2), Returns("barn owl"));
  EXPECT_THAT(student.call("longest_name", List("wren", "tit", "heron"), 3), Returns("heron"));
}

TEST(LongestName, TakesTheFirstOfATie) {
  EXPECT_THAT(student.call("longest_name", List("tit", "rook", "wren"), 3), Returns("rook"));
}
