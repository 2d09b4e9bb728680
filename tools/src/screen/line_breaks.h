// Reads output a line at a time, and finds the same text where its line breaks are elsewhere.
#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "base/text.h"

namespace coursekit {

// Reads the output between two typed values, a line at a time.
struct Cursor {
  std::string_view text;
  size_t at = 0;

  std::string_view line() const {
    const size_t end = text.find('\n', at);
    return text.substr(at, end == std::string_view::npos ? end : end + 1 - at);
  }
  std::string_view skip_blank_lines() {
    const size_t start = at;
    while (!done() && trim(line()).empty()) at += line().size();
    return text.substr(start, at - start);
  }
  // The line with text that follows this one.
  std::string_view next_line() const {
    Cursor ahead{text, at + line().size()};
    ahead.skip_blank_lines();
    return ahead.line();
  }
  bool done() const { return at == text.size(); }
};

// How much of `text` best stands for `line`, when a missing line break may have joined two.
size_t best_prefix(std::string_view text, std::string_view line);

// Whether what follows the cut begins much as that other line does.
bool goes_on_with(std::string_view text, size_t cut, std::string_view line);

// The sizes of the fewest whole lines of each that hold the same words. Nothing if the words
// differ.
std::optional<std::pair<size_t, size_t>> sizes_of_same_words(Cursor one, Cursor other);

}  // namespace coursekit
