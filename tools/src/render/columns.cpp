#include "render/columns.h"

#include <utility>

#include "base/text.h"

namespace coursekit {

std::string padded(std::string text, size_t width) {
  return text.append(width - std::min(width, display_width(text)), ' ');
}

std::string_view from_column(std::string_view text, size_t column) {
  for (size_t width = 0; width < column && !text.empty();) {
    const size_t size = std::max<size_t>(character_size(text), 1);
    width += display_width(text.substr(0, size));
    text.remove_prefix(size);
  }
  return text;
}

std::string shortened(std::string_view text, size_t width) {
  if (display_width(text) <= width) return std::string(text);
  std::string_view kept = text.substr(0, text.size() - from_column(text, width - 1).size());
  if (display_width(kept) >= width)
    kept = text.substr(0, text.size() - from_column(text, width - 2).size());
  return std::string(kept) + "…";
}

std::string wrapped(const std::string& start, std::string_view words, size_t indent) {
  std::string text;
  std::string line = start;
  bool fresh = true;
  for (const std::string& word : split(words, ' ')) {
    if (!fresh && display_width(line) + display_width(word) >= kScreenWidth) {
      text += std::exchange(line, std::string(indent, ' ')) + "\n";
      fresh = true;
    }
    line += std::exchange(fresh, false) ? word : " " + word;
  }
  return text + line + "\n";
}

}  // namespace coursekit
