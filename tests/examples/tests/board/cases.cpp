// Each suite is a function's id in CamelCase. handouts/reference.md says what a test can do.
#include "support/student.h"

TEST(ClearBoard, EmptiesEverySquare) {
  const auto full = List('O', 'O', 'O', 'O');
  const auto empty = List('.', '.', '.', '.');
  EXPECT_THAT(student.call("clear_board", List(full, full), 2),
              Leaves("board", List(empty, empty)));
  EXPECT_THAT(student.call("clear_board", List(full), 1), Leaves("board", List(empty)));
}

TEST(PlaceStone, FillsAnEmptySquare) {
  const auto empty = List('.', '.', '.', '.');
  const Call top = student.call("place_stone", List(empty, empty), 2, 0, 3);
  EXPECT_THAT(top, ReturnsTruth(true));
  EXPECT_THAT(top, Leaves("board", List(List('.', '.', '.', 'O'), empty)));

  const Call bottom = student.call("place_stone", List(empty, empty), 2, 1, 0);
  EXPECT_THAT(bottom, ReturnsTruth(true));
  EXPECT_THAT(bottom, Leaves("board", List(empty, List('O', '.', '.', '.'))));
}

TEST(PlaceStone, RefusesASquareThatIsTaken) {
  const auto board = List(List('.', '.', 'O', '.'));
  const Call call = student.call("place_stone", board, 1, 0, 2);
  EXPECT_THAT(call, ReturnsTruth(false));
  EXPECT_THAT(call, Leaves("board", board));
}

TEST(PlaceStone, RefusesASquareOffTheBoard) {
  const auto board = List(List('.', '.', '.', '.'), List('.', '.', '.', '.'));
  EXPECT_THAT(student.call("place_stone", board, 2, 2, 0), ReturnsTruth(false));
  EXPECT_THAT(student.call("place_stone", board, 2, -1, 0), ReturnsTruth(false));
  EXPECT_THAT(student.call("place_stone", board, 2, 0, 4), ReturnsTruth(false));
  EXPECT_THAT(student.call("place_stone", board, 2, 1, -1), ReturnsTruth(false));
}

// Every call must print what the solution printed, so these need no expectation of their own.
TEST(DrawBoard, DrawsAnyNumberOfRows) {
  student.call("draw_board", List(List('O', '.', '.', '.'), List('.', '.', 'O', 'O')), 2);
  student.call("draw_board", List(List('.', 'O', '.', '.')), 1);
}
