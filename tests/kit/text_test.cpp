// Bytes to text, and text in other scripts.
#include "base/source.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

TEST(Text, OneCharacterOfUtf8IsNotOutvotedByTheProseAroundIt) {
  for (const char* text :
       {"Müller;2\n", "Enter the number of the peg and the discs: «3»\n", "é", ""})
    EXPECT_EQ(decode_text(text), text);
}

TEST(Text, ShortSheetsFromWindowsAreRead) {
  EXPECT_EQ(decode_text("Jos\xE9,2\r\n"), "José,2\n");
  EXPECT_EQ(decode_text("nu\xF1"
                        "ez,1,tr\xE8s \x93ok\x94"),
            "nuñez,1,très “ok”");
  EXPECT_EQ(decode_text("Kowalski;1\nIba\xF1"
                        "ez;2\nNovak;1"),
            "Kowalski;1\nIbañez;2\nNovak;1");
}

TEST(Text, OneCharacterCountsWhereverItStands) {
  const std::string long_start(100'000, 'x');
  EXPECT_EQ(decode_text(long_start + "\x93"), long_start + "“");
  EXPECT_EQ(decode_text(long_start + "“"), long_start + "“");
  EXPECT_EQ(decode_text("é\r\n\x1A"), "é\n");
}

TEST(Text, AStrayControlCharacterDoesNotChangeTheEncoding) {
  for (const std::string stray : {"\x01", "\x16", "\x1A", "\x7F"}) {
    EXPECT_EQ(decode_text("é" + stray + "“x"), "é" + stray + "“x");
    EXPECT_EQ(decode_text("\xE9" + stray + "\x93x"), "é" + stray + "“x");
  }
  EXPECT_EQ(decode_text(std::string("\xFF\xFE\x1C\x20x\0\x01\0\n\0", 10)), "“x\x01\n");
}

TEST(Text, AListOfChoicesKeepsEachNameWhole) {
  EXPECT_EQ(suggestion("zz", {"Abel, Ann", "Bo"}), "The choices are \"Abel, Ann\" and Bo.");
}

TEST(Text, NamesAreComparedAndSortedAsPeopleWould) {
  EXPECT_TRUE(same_name("E\u0301MILE", "émile"));
  EXPECT_FALSE(same_name("Emile", "Émile"));
  Strings names{"Zoe", "Émile", "adam", "Fay"};
  ranges::sort(names, sorts_before);
  EXPECT_THAT(names, ElementsAre("adam", "Émile", "Fay", "Zoe"));
}

TEST(Text, LettersAndWidthsAreThoseOfEveryScript) {
  EXPECT_EQ(letters_of("Ход №3: Ann!\xff"), "ходann");
  EXPECT_EQ(display_width("a李e\u0301"), 4U);
}

}  // namespace
}  // namespace coursekit
