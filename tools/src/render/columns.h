// Text in the columns of a terminal.
#pragma once

#include <string>
#include <string_view>

namespace coursekit {

constexpr size_t kScreenWidth = 80;

std::string padded(std::string text, size_t width);
// It ends in "…" if it was wider.
std::string shortened(std::string_view text, size_t width);
// Without its first so many columns.
std::string_view from_column(std::string_view text, size_t column);
// `start` and the words, broken at spaces into whole lines, of which all but the first are
// indented.
std::string wrapped(const std::string& start, std::string_view words, size_t indent);

}  // namespace coursekit
