#include "screen/difference.h"

#include <fmt/core.h>

namespace coursekit {
namespace {

constexpr size_t kLinesBefore = 3;
constexpr size_t kLongestLine = 300;
constexpr std::string_view kTyped = "«";

struct Line {
  std::string text;   // with its '\n', if it has one
  std::string typed;  // "«3»" if the line ends at a read
};

Line line_at(const Screen& screen, Place place) {
  if (place.part >= screen.output.size()) return {};
  const std::string_view rest = std::string_view(screen.output[place.part]).substr(place.offset);
  const size_t end = rest.find('\n');
  if (end != std::string_view::npos) return {std::string(rest.substr(0, end + 1)), ""};
  if (place.part < screen.typed.size()) {
    return {std::string(rest), fmt::format("«{}»", screen.typed[place.part])};
  }
  return {std::string(rest), screen.waiting ? "«?»" : ""};
}

size_t common_prefix(std::string_view left, std::string_view right) {
  size_t size = ranges::mismatch(left, right).in1 - left.begin();
  while (size > 0 && size < left.size() && (left[size] & 0xC0) == 0x80) --size;
  return size;
}

std::string named(std::string_view text) {
  for (const auto& [character, name] :
       {std::pair{' ', "space"}, {'\t', "tab"}, {'\r', "carriage return"}, {'\n', "line break"}}) {
    if (text.find_first_not_of(character) != std::string_view::npos) continue;
    return text.size() == 1 ? fmt::format("a {}", name) : counted(text.size(), name);
  }
  return fmt::format("`{}`", capped(replace_all(text, "\n", "↵"), kLongestLine));
}

bool in_word(std::string_view text, size_t at) {
  if (at >= text.size()) return false;
  const bool point = text[at] == '.' && at + 1 < text.size() && is_digit(text[at + 1]);
  return is_letter(text[at]) || is_digit(text[at]) || point;
}

// Both are lines that differ somewhere in their text.
std::string describe_change(std::string_view expected, std::string_view actual) {
  size_t start = common_prefix(expected, actual);
  size_t tail = 0;
  const size_t room = std::min(expected.size(), actual.size()) - start;
  while (tail < room && expected[expected.size() - 1 - tail] == actual[actual.size() - 1 - tail])
    ++tail;
  const auto core = [&](std::string_view text) {
    return text.substr(start, text.size() - tail - start);
  };

  // Half a word or number means nothing, so take in the whole of it.
  const auto starts_in_word = [&](std::string_view text) {
    return !core(text).empty() && in_word(text, start);
  };
  const auto ends_in_word = [&](std::string_view text) {
    return !core(text).empty() && in_word(text, text.size() - tail - 1);
  };
  const bool widen_end = ends_in_word(expected) || ends_in_word(actual);
  if (starts_in_word(expected) || starts_in_word(actual)) {
    while (start > 0 && in_word(expected, start - 1)) --start;
  }
  while (widen_end && tail > 0 && in_word(expected, expected.size() - tail)) --tail;

  // Where the lines differ in several places, the first is enough.
  const size_t expected_word = core(expected).find(' ');
  const size_t actual_word = core(actual).find(' ');
  if (std::min(expected_word, actual_word) > 0 &&
      std::max(expected_word, actual_word) != std::string_view::npos &&
      core(expected).substr(expected_word, 6) == core(actual).substr(actual_word, 6)) {
    return fmt::format("The line has {} where {} belongs, and differs further on too.",
                       named(core(actual).substr(0, actual_word)),
                       named(core(expected).substr(0, expected_word)));
  }

  const std::string_view rest = expected.substr(expected.size() - tail);
  const char* where = rest.empty() || rest == "\n" ? " at the end of the line" : "";
  if (core(actual).empty())
    return fmt::format("The line lacks {}{}.", named(core(expected)), where);
  if (core(expected).empty()) {
    return fmt::format("There is {} too many{}.", named(core(actual)), where);
  }
  return fmt::format("The line has {} where {} belongs{}.", named(core(actual)),
                     named(core(expected)),
                     lower(expected) == lower(actual) ? ": look at the capitals" : "");
}

std::string describe(const Line& expected, const Line& actual) {
  const bool reads = !actual.typed.empty();
  if (expected.text == actual.text) {
    return reads ? "The program asked for more input than this game has."
                 : "The program should read input here, but it does not.";
  }
  if (actual.text == "\n") return "There is an empty line here that does not belong.";
  if (expected.text == "\n") return "An empty line is missing here.";
  if (actual.text.empty()) {
    return reads ? "The program reads input before it has printed this."
                 : "The output stops before this line.";
  }
  if (expected.text.empty()) return "This text does not belong here.";
  if (similarity(expected.text, actual.text.substr(0, kLongestLine)) < 0.5) {
    return "This is not the line that belongs here.";
  }
  return describe_change(expected.text, actual.text);
}

// The screen up to a place, with each typed value ending its line.
std::string text_before(const Screen& screen, Place place) {
  std::string text;
  for (size_t part = 0; part < std::min(place.part, screen.typed.size()); ++part) {
    text += fmt::format("{}{}{}»\n", screen.output[part], kTyped, screen.typed[part]);
  }
  if (place.part < screen.output.size()) text.append(screen.output[place.part], 0, place.offset);
  return text;
}

}  // namespace

Strings lines_before(const Screen& screen, Place place) {
  Strings lines = lines_of(text_before(screen, place));
  lines.erase(lines.begin(), lines.end() - static_cast<int>(std::min(lines.size(), kLinesBefore)));
  for (std::string& line : lines) line = capped(line, kLongestLine);
  return lines;
}

Difference difference_at(const Screen& expected, Place expected_at, const Screen& actual,
                         Place actual_at) {
  const Line wanted = line_at(expected, expected_at);
  const Line seen = line_at(actual, actual_at);
  const std::string before = text_before(actual, actual_at);
  Difference difference;
  difference.before = lines_before(actual, actual_at);
  difference.expected = wanted.text + wanted.typed;  // never shortened: students copy what they see
  difference.actual = capped(seen.text + seen.typed, wanted.text.size() + kLongestLine);
  difference.line = ranges::count(before, '\n') + 1;
  difference.column =
      character_count(wanted.text.substr(0, common_prefix(wanted.text, seen.text))) + 1;
  difference.words = describe(wanted, seen);
  return difference;
}

std::optional<Difference> first_difference(const Screen& expected, const Screen& actual) {
  if (expected == actual) return std::nullopt;
  size_t part = 0;
  while (part < std::min(expected.typed.size(), actual.typed.size()) &&
         expected.output[part] == actual.output[part]) {
    ++part;
  }
  const std::string& text = expected.output[part];
  const size_t same = common_prefix(text, actual.output[part]);
  const Place place{part, same == 0 ? 0 : text.rfind('\n', same - 1) + 1};
  return difference_at(expected, place, actual, place);
}

std::string visible(std::string_view line) {
  return replace_all(replace_all(replace_all(printable(line), " ", "·"), "\t", "→"), "\n", "↵");
}

}  // namespace coursekit
