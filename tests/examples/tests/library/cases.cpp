// Each suite is a function's id in CamelCase. handouts/reference.md says what a test can do.
#include "support/student.h"

// A date is List(month, day), and a book is List(title, date).

TEST(IsBefore, ComparesTheMonthsFirst) {
  EXPECT_THAT(student.call("is_before", List(3, 20), List(4, 5)), ReturnsTruth(true));
  EXPECT_THAT(student.call("is_before", List(4, 5), List(3, 20)), ReturnsTruth(false));
}

TEST(IsBefore, ComparesTheDaysWithinAMonth) {
  EXPECT_THAT(student.call("is_before", List(4, 5), List(4, 6)), ReturnsTruth(true));
  EXPECT_THAT(student.call("is_before", List(4, 6), List(4, 5)), ReturnsTruth(false));
  EXPECT_THAT(student.call("is_before", List(4, 5), List(4, 5)), ReturnsTruth(false));
}

TEST(ReadBooks, ReadsToTheEndOfTheFile) {
  const Call call = student.call("read_books", "one_book.txt", List(), 10);
  EXPECT_THAT(call, Returns(1));
  EXPECT_THAT(call, Leaves("books", List(List("Bread at Home", List(11, 30)))));
}

TEST(ReadBooks, StopsWhenTheArrayIsFull) {
  const Call call = student.call("read_books", "books.txt", List(), 2);
  EXPECT_THAT(call, Returns(2));
  EXPECT_THAT(call, Leaves("books", List(List("A Field Guide to Mosses", List(3, 14)),
                                         List("Knots", List(5, 2)))));
}

TEST(ReadBooks, ReportsAMissingFile) {
  EXPECT_THAT(student.call("read_books", "nothing.txt", List(), 10), Returns(-1));
}

// Every call must write what the solution wrote, so these need not mention overdue.txt.
TEST(WriteOverdue, WritesOnlyTheOverdueTitles) {
  const auto books =
      List(List("Old Maps", List(1, 9)), List("Knots", List(6, 1)), List("Tides", List(2, 28)));
  EXPECT_THAT(student.call("write_overdue", books, 3, List(3, 1)), Returns(2));
}

TEST(WriteOverdue, LeavesOutABookThatIsDueToday) {
  const auto books = List(List("Knots", List(6, 1)));
  EXPECT_THAT(student.call("write_overdue", books, 1, List(6, 1)), Returns(0));
}
