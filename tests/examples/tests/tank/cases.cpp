#include "support/student.h"

namespace {

Object tank_with(int size, int litres) {
  Object tank = student.make("Tank", size);
  tank.call("fill", litres);
  return tank;
}

TEST(NewTank, IsEmpty) {
  EXPECT_THAT(student.make("Tank", 10).call("get_litres"), Returns(0));
}

TEST(NewTank, HasItsSize) {
  EXPECT_THAT(student.make("Tank", 7).call("room"), Returns(7));
}

TEST(GetLitres, AfterFilling) {
  EXPECT_THAT(tank_with(10, 4).call("get_litres"), Returns(4));
}

TEST(Room, IsWhatIsLeft) {
  EXPECT_THAT(tank_with(10, 4).call("room"), Returns(6));
}

TEST(Fill, AddsToWhatIsThere) {
  const Object tank = tank_with(10, 4);
  EXPECT_THAT(tank.call("fill", 3), Returns(0));
  EXPECT_THAT(tank.call("get_litres"), Returns(7));
}

TEST(Fill, SpillsWhatDoesNotFit) {
  const Object tank = tank_with(10, 4);
  EXPECT_THAT(tank.call("fill", 9), Returns(3));
  EXPECT_THAT(tank.call("get_litres"), Returns(10));
}

TEST(Drain, LeavesItEmpty) {
  const Object tank = tank_with(10, 4);
  EXPECT_THAT(tank.call("drain"), Returns(4));
  EXPECT_THAT(tank.call("get_litres"), Returns(0));
}

TEST(Level, BelowHalf) {
  EXPECT_THAT(tank_with(10, 4).call("level"), Returns("LOW"));
}

TEST(Write, ShowsBothNumbers) {
  tank_with(10, 4).call("write", Stream());
}

TEST(ReadTank, ReadsTwoNumbers) {
  const Call call = student.call("read_tank", Stream("12 5 99"));
  EXPECT_THAT(call, Leaves("in", "99"));
  EXPECT_THAT(call.object().call("get_litres"), Returns(5));
  EXPECT_THAT(call.object().call("room"), Returns(7));
}

TEST(Pour, LeavesWhatDoesNotFit) {
  const Object from = tank_with(10, 7);
  const Object to = tank_with(8, 3);
  student.call("pour", from, to);
  EXPECT_THAT(from.call("get_litres"), Returns(2));
  EXPECT_THAT(to.call("get_litres"), Returns(8));
}

}  // namespace
