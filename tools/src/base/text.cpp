#include "base/text.h"

#include <fmt/format.h>

#include <cmath>

namespace coursekit {

std::string trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return std::string(text);
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

Strings split(std::string_view text, char separator) {
  Strings parts;
  for (size_t at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
    parts.emplace_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  parts.emplace_back(text);
  return parts;
}

Strings lines_of(std::string_view text) {
  Strings lines = split(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

Strings lines_with_text(std::string_view text) {
  Strings lines = lines_of(text);
  std::erase_if(lines, [](const std::string& line) { return trim(line).empty(); });
  return lines;
}

Strings words_of(std::string_view text) {
  Strings words;
  size_t start = 0;
  for (size_t at = 0; at <= text.size(); ++at) {
    if (at < text.size() && (is_letter(text[at]) || is_digit(text[at]) || text[at] == '_'))
      continue;
    if (at > start) words.emplace_back(text.substr(start, at - start));
    start = at + 1;
  }
  return words;
}

std::string join(const Strings& parts, std::string_view separator) {
  std::string result;
  for (const std::string& part : parts) {
    if (&part != &parts.front()) result += separator;
    result += part;
  }
  return result;
}

std::string listed(const Strings& parts, std::string_view last) {
  if (parts.size() < 2) return join(parts, "");
  return fmt::format("{} {} {}", join({parts.begin(), parts.end() - 1}, ", "), last, parts.back());
}

std::string counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string as_literal(std::string_view bytes) {
  std::string literal = "\"";
  for (const char c : bytes) literal += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
  return literal + "\"";
}

std::string command_text(const Strings& words) {
  const auto is_safe = [](char c) {
    return is_letter(c) || is_digit(c) || contains("/._-", {&c, 1});
  };
  Strings quoted;
  for (const std::string& word : words) {
    const bool plain = !word.empty() && ranges::all_of(word, is_safe);
    quoted.push_back(plain ? word : "'" + replace_all(word, "'", R"('\'')") + "'");
  }
  return join(quoted, " ");
}

std::string points_text(double points) {
  return fmt::format("{}", std::round(points * 100) / 100 + 0.0);
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text[0]);
    const std::string_view character = text.substr(0, byte < 0x80 ? 1 : character_size(text));
    const bool control = (byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7F ||
                         (character >= "\u0080" && character <= "\u009F") ||
                         character == "\uFFFE" || character == "\uFFFF";  // XML forbids these two
    const bool escape = character.empty() || control;
    result += escape ? fmt::format("\\x{:02x}", byte) : std::string(character);
    text.remove_prefix(escape ? 1 : character.size());
  }
  return result;
}

std::string capped(std::string_view text, size_t limit) {
  if (text.size() <= limit) return std::string(text);
  while (limit > 0 && (text[limit] & 0xC0) == 0x80) --limit;
  return fmt::format("{} [{} more bytes not shown]", text.substr(0, limit), text.size() - limit);
}

std::string markup_escaped(std::string_view text) {
  std::string result;
  for (const char c : printable(text)) {
    switch (c) {
      case '&': result += "&amp;"; break;
      case '<': result += "&lt;"; break;
      case '>': result += "&gt;"; break;
      case '"': result += "&quot;"; break;
      default: result += c;
    }
  }
  return result;
}

std::vector<double> prefix_similarities(std::string_view text, std::string_view other) {
  std::vector<double> similarities{other.empty() ? 1.0 : 0.0};
  std::vector<int> common(
      other.size());  // the longest subsequence so far, for each prefix of `other`
  for (const char c : text) {
    int diagonal = 0;
    int left = 0;
    int* cell = common.data();
    for (const char d : other) {
      const int above = *cell;
      if (c == d) left = diagonal + 1;
      if (above > left) left = above;
      *cell++ = left;
      diagonal = above;
    }
    similarities.push_back(2.0 * left / static_cast<double>(similarities.size() + other.size()));
  }
  return similarities;
}

double similarity(std::string_view left, std::string_view right) {
  return left == right ? 1 : prefix_similarities(left, right).back();
}

bool is_as_similar(std::string_view left, std::string_view right, double least) {
  const auto shorter = static_cast<double>(std::min(left.size(), right.size()));
  const auto both = static_cast<double>(left.size() + right.size());
  return (both == 0 || 2.0 * shorter / both >= least) && similarity(left, right) >= least;
}

std::string suggestion(std::string_view word, const Strings& choices) {
  constexpr size_t kMostListed = 12;
  if (choices.empty()) return "There are none to choose from.";
  double best = choices.size() > kMostListed ? 0 : 0.6;
  std::string nearest;
  for (const std::string& choice : choices) {
    const double score = similarity(lower(word), lower(choice));
    if (score > best) {
      best = score;
      nearest = choice;
    }
  }
  if (!nearest.empty()) return fmt::format("Did you mean `{}`?", nearest);
  // A name such as "Abel, Ann" would run into the next.
  Strings shown = choices;
  for (std::string& choice : shown) choice = has(choice, ',') ? '"' + choice + '"' : choice;
  return fmt::format("The choices are {}.", capped(listed(shown), 200));
}

}  // namespace coursekit
