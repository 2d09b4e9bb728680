// Each suite is a function's id in CamelCase. handouts/reference.md says what a test can do.
#include "support/student.h"

// The expected numbers follow from the seed, with the rand of the GNU C library.

TEST(RollDie, FollowsTheFormula) {
  EXPECT_THAT(student.seeded(2).call("roll_die", 6), Returns(1));
  EXPECT_THAT(student.seeded(11).call("roll_die", 6), Returns(6));
  EXPECT_THAT(student.seeded(7).call("roll_die", 20), Returns(18));
}

TEST(RollDie, DoesNotSeedAgain) {
  // The rolls are 6 and 3. A function that calls srand gets 6 both times.
  EXPECT_THAT(student.seeded(11).twice().call("roll_die", 6), Returns(3));
}

TEST(RollTotal, RollsEachDie) {
  EXPECT_THAT(student.seeded(7).call("roll_total", 3, 6), Returns(4 + 4 + 6));
  EXPECT_THAT(student.seeded(8).call("roll_total", 2, 20), Returns(17 + 5));
}

TEST(RollsUntil, CountsTheLastRollToo) {
  // The rolls are 5, 1, 1 and 6.
  EXPECT_THAT(student.seeded(8).call("rolls_until", 6, 6), Returns(4));
  // The rolls are 4, 7 and 18.
  EXPECT_THAT(student.seeded(1).call("rolls_until", 18, 20), Returns(3));
}

// A hidden test counts in a grade, but students are not given it.
HIDDEN_TEST(RollsUntil, StopsOnlyAtThatFace) {
  // The rolls are 4, 4, 6 and 2.
  EXPECT_THAT(student.seeded(7).call("rolls_until", 2, 6), Returns(4));
  EXPECT_THAT(student.seeded(7).call("rolls_until", 4, 6), Returns(1));
}
