// How two screens are told apart, and what the student reads of that.
#include "kit/testing.h"
#include "render/explain.h"
#include "screen/compare.h"
#include "screen/difference.h"

namespace coursekit {
namespace {

TEST(Differences, AreAllWrongPlayWhereTheTextMustBeExact) {
  const Screen board{{"X | O\n"}, {}};
  Messages messages;
  messages.learn(board);
  EXPECT_THAT(compare_play(board, {{"X |O\n"}, {}}, messages, {}).wrong, IsEmpty());
  EXPECT_EQ(compare_play(board, {{"X |O\n"}, {}}, messages, {.exact = true}).wrong.size(), 1U);
}

TEST(Differences, AreNamedInWords) {
  for (const auto& [actual, words] :
       Files{{"Left: 12 \n", "There is a space too many at the end of the line."},
             {"Left:12\n", "The line lacks a space."},
             {"Left:\t12\n", "The line has a tab where a space belongs."},
             {"Left: 12\r\n", "There is a carriage return too many at the end of the line."},
             {"Left: 12", "The line lacks a line break at the end of the line."},
             {"left: 12\n", "The line has `left` where `Left` belongs: look at the capitals."},
             {"Left: 13\n", "The line has `13` where `12` belongs."},
             {"\nLeft: 12\n", "There is an empty line here that does not belong."},
             {"", "The output stops where the expected line should come."}}) {
    const Difference difference =
        first_difference({{"Go: ", "Left: 12\n"}, {"3"}}, {{"Go: ", actual}, {"3"}})
            .value_or(Difference{});
    EXPECT_EQ(explain(difference).message, words);
    EXPECT_EQ(difference.line, 2U);
    EXPECT_THAT(difference.before, ElementsAre("Go: «3»"));
  }
}

}  // namespace
}  // namespace coursekit
