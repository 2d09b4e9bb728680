// Each suite is a function's id in CamelCase. handouts/reference.md says what a test can do.
#include "support/student.h"

TEST(Twice, DoublesAnyNumber) {
  EXPECT_THAT(student.call("twice", 21), Returns(42));
  EXPECT_THAT(student.call("twice", -4), Returns(-8));
}
