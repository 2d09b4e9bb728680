#include "support/student.h"

namespace {

Object till_with(const std::vector<int>& prices) {
  Object till = student.make("Till");
  for (const int price : prices) till.call("add", price);
  return till;
}

// With nothing but the constructor and one getter, a case can tell those apart from the rest.
TEST(NewTill, HasNoItems) {
  EXPECT_THAT(till_with({}).call("count"), Returns(0));
}

TEST(NewTill, HasNoMoney) {
  EXPECT_THAT(till_with({}).call("total"), Returns(0));
}

TEST(Add, CountsEachItem) {
  EXPECT_THAT(till_with({5, 7}).call("count"), Returns(2));
}

TEST(Add, AddsEachPrice) {
  EXPECT_THAT(till_with({5, 1}).call("total"), Returns(6));
}

TEST(Add, IgnoresWhatIsNoPrice) {
  EXPECT_THAT(till_with({5, 0, -2}).call("count"), Returns(1));
}

TEST(Count, OfThree) {
  EXPECT_THAT(till_with({4, 4, 9}).call("count"), Returns(3));
}

TEST(Total, OfThree) {
  EXPECT_THAT(till_with({4, 4, 9}).call("total"), Returns(17));
}

TEST(SetNote, ReplacesTheLast) {
  const Object till = till_with({});
  till.call("set_note", 3);
  till.call("set_note", 8);
  EXPECT_THAT(till.call("get_note"), Returns(8));
}

TEST(GetNote, IsWhatWasSet) {
  const Object till = till_with({});
  till.call("set_note", 41);
  EXPECT_THAT(till.call("get_note"), Returns(41));
}

TEST(Average, RoundsDown) {
  EXPECT_THAT(student.call("average", till_with({4, 4, 9})), Returns(5));
}

TEST(Average, OfNothing) {
  EXPECT_THAT(student.call("average", till_with({})), Returns(0));
}

}  // namespace
