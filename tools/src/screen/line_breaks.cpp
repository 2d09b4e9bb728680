#include "screen/line_breaks.h"

namespace coursekit {
namespace {

Strings split_at_spaces(std::string_view line) {
  std::string text(line);
  ranges::replace_if(text, is_space, ' ');
  Strings words = split(text, ' ');
  std::erase(words, "");
  return words;
}

}  // namespace

size_t best_prefix(std::string_view text, std::string_view line) {
  const std::string wanted = trim(line);
  if (text.starts_with(wanted)) return wanted.size();
  const size_t half = wanted.size() / 2;
  if (text.size() < half) return 0;
  const std::vector<double> scores =
      prefix_similarities(text.substr(0, wanted.size() + half), wanted);
  const auto best =
      ranges::max_element(scores.begin() + static_cast<ptrdiff_t>(half), scores.end());
  return *best > 0 ? best - scores.begin() : 0;
}

bool goes_on_with(std::string_view text, size_t cut, std::string_view line) {
  // Two numbers that run together are another number.
  if (cut > 0 && cut < text.size() && is_digit(text[cut - 1]) && is_digit(text[cut])) return false;
  // Spaces are alike in any two lines of a table.
  const std::string rest = join(split_at_spaces(text.substr(cut, 2 * line.size())), "");
  const std::string wanted = join(split_at_spaces(line), "");
  return similarity(rest.substr(0, wanted.size()), wanted) > 0.6;
}

std::optional<std::pair<size_t, size_t>> sizes_of_same_words(Cursor one, Cursor other) {
  const std::pair start{one.at, other.at};
  Strings words;
  Strings other_words;
  do {
    const bool of_one = words.size() <= other_words.size();
    Cursor& behind = of_one ? one : other;
    if (behind.done()) return std::nullopt;
    append(of_one ? words : other_words, split_at_spaces(behind.line()));
    behind.at += behind.line().size();
    const auto differing = ranges::mismatch(words, other_words);
    if (differing.in1 != words.end() && differing.in2 != other_words.end()) return std::nullopt;
  } while (words.size() != other_words.size());
  return std::pair{one.at - start.first, other.at - start.second};
}

}  // namespace coursekit
