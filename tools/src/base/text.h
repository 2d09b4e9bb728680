// Small operations on UTF-8 text.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/unicode.h"

namespace coursekit {

namespace ranges = std::ranges;

using Strings = std::vector<std::string>;

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

template <class Range, class Item>
bool has(const Range& range, const Item& item) {
  return ranges::find(range, item) != range.end();
}

template <class Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

inline bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
inline bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}
// Every byte of a character beyond ASCII counts as a letter.
inline bool is_letter(char c) {
  return ((c | ' ') >= 'a' && (c | ' ') <= 'z') || (c & 0x80) != 0;
}

std::string trim(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
Strings split(std::string_view text, char separator);
// Like split at '\n', but a final newline starts no further line.
Strings lines_of(std::string_view text);
// Those of them that hold more than spaces.
Strings lines_with_text(std::string_view text);
// The runs of letters, digits and underscores.
Strings words_of(std::string_view text);
std::string join(const Strings& parts, std::string_view separator);
// "a, b and c".
std::string listed(const Strings& parts, std::string_view last = "and");
// "1 peg", "2 pegs".
std::string counted(size_t count, std::string_view noun);
// At most two decimals, and none that are zero.
std::string points_text(double points);

// Valid UTF-8 with no control character but newline and tab. Other bytes appear as \xNN.
std::string printable(std::string_view text);
// As a string literal of C++.
std::string as_literal(std::string_view bytes);
// As one would type these words at a shell.
std::string command_text(const Strings& words);

// At most `limit` bytes of the text, with a remark if any were cut.
std::string capped(std::string_view text, size_t limit);
// Printable, and safe as the content or a quoted attribute of HTML or XML.
std::string markup_escaped(std::string_view text);

// From 0 to 1: how much of the two texts is a common subsequence.
double similarity(std::string_view left, std::string_view right);
// The similarity of each prefix of `text` to `other`, indexed by the prefix's size. It takes only
// as long as one call of similarity().
std::vector<double> prefix_similarities(std::string_view text, std::string_view other);
// Whether the similarity is at least this. The two sizes often settle it.
bool is_as_similar(std::string_view left, std::string_view right, double least);
// "Did you mean `x`?" if a choice is close, or else the list of choices.
std::string suggestion(std::string_view word, const Strings& choices);

}  // namespace coursekit
