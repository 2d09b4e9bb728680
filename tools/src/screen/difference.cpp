#include "screen/difference.h"

#include <fmt/format.h>

#include "base/pattern.h"
#include "screen/numbers.h"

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

bool in_word(std::string_view text, size_t at) {
  if (at >= text.size()) return false;
  const bool point = text[at] == '.' && at + 1 < text.size() && is_digit(text[at + 1]);
  return is_letter(text[at]) || is_digit(text[at]) || point;
}

// `wanted` and `seen` are the parts of two lines that differ.
Code kind_of_change(const LinePart& wanted, const LinePart& seen) {
  const std::string both = wanted.text + seen.text;
  if (both.find_first_not_of(" \t") == std::string::npos) {
    if (wanted.ends_line && seen.text.empty()) return Code::kMissingEndSpace;
    return wanted.ends_line && wanted.text.empty() ? Code::kExtraEndSpace : Code::kWrongSpacing;
  }
  if (trim(both).empty()) return Code::kWrongLineBreak;
  const auto is_number = [](const std::string& text) {
    return search(text, R"(^-?[\d.]+(e\+\d+)?$)") && text != ".";
  };
  if (is_number(wanted.text) && is_number(seen.text)) return Code::kWrongNumber;
  return lower(wanted.text) == lower(seen.text) ? Code::kWrongCapitals : Code::kWrongText;
}

// Both begin where the lines differ. What follows the one character must be the same for a while.
std::optional<Finding> describe_lookalike(std::string_view expected, std::string_view actual) {
  const size_t size = character_size(actual);
  if (size < 2) return std::nullopt;
  const std::string_view wanted = expected.substr(0, character_size(expected));
  if (!is_invisible(actual) && expected.substr(wanted.size(), 1) != actual.substr(size, 1))
    return std::nullopt;
  return Finding{.code = Code::kLookalikeCharacter,
                 .facts = {.character = character_name(actual),
                           .expected_text = LinePart{std::string(wanted)},
                           .actual_text = LinePart{visible(actual.substr(0, size))}}};
}

// Both are lines that differ somewhere in their text.
Finding describe_change(std::string_view expected, std::string_view actual) {
  size_t start = common_prefix(expected, actual);
  if (const auto lookalike = describe_lookalike(expected.substr(start), actual.substr(start)))
    return *lookalike;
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
  const auto starts_with_sign = [&](std::string_view text) {
    return core(text).starts_with('-') && start + 1 < text.size() && is_digit(text[start + 1]);
  };
  const bool widen_end = ends_in_word(expected) || ends_in_word(actual) ||
                         starts_with_sign(expected) || starts_with_sign(actual);
  if (starts_in_word(expected) || starts_in_word(actual)) {
    while (start > 0 && in_word(expected, start - 1)) --start;
    if (start > 0 && expected[start - 1] == '-' && is_digit(expected[start]) &&
        (start == 1 || !in_word(expected, start - 2)))
      --start;
  }
  while (widen_end && tail > 0 && in_word(expected, expected.size() - tail)) --tail;

  // Where the lines differ in several places, the first is enough.
  const size_t expected_word = core(expected).find(' ');
  const size_t actual_word = core(actual).find(' ');
  if (std::min(expected_word, actual_word) > 0 &&
      std::max(expected_word, actual_word) != std::string_view::npos &&
      core(expected).substr(expected_word, 6) == core(actual).substr(actual_word, 6)) {
    return {
        .code = Code::kSeveralDifferences,
        .facts = {.expected_text = LinePart{std::string(core(expected).substr(0, expected_word))},
                  .actual_text = LinePart{std::string(core(actual).substr(0, actual_word))}}};
  }

  const std::string_view rest = expected.substr(expected.size() - tail);
  const bool ends_line = rest.empty() || rest == "\n";
  const LinePart wanted{std::string(core(expected)), ends_line};
  const LinePart seen{std::string(core(actual)), ends_line};
  return {.code = kind_of_change(wanted, seen),
          .facts = {.expected_text = wanted, .actual_text = seen}};
}

// From there on it prints no text, and reads nothing but the end of the input.
bool shows_no_more(const Screen& screen, Place from) {
  if (!trim(screen.output[from.part].substr(from.offset)).empty()) return false;
  return !reads_after(screen, from.part) ||
         (from.part < screen.typed.size() && screen.typed[from.part] == kEndOfInput &&
          shows_no_more(screen, {from.part + 1, 0}));
}

Finding describe(const Line& expected, const Line& actual) {
  const bool reads = !actual.typed.empty();
  if (expected.text == actual.text) return {reads ? Code::kExtraRead : Code::kMissingRead};
  const std::string wanted_file = file_named_in(expected.text);
  const std::string seen_file = file_named_in(actual.text);
  if (!wanted_file.empty() && actual.text.empty() && !reads)
    return {.code = Code::kFileNotWritten, .facts = {.file = wanted_file}};
  if (!seen_file.empty() && expected.text.empty())
    return {.code = Code::kExtraFile, .facts = {.file = seen_file}};
  if (!wanted_file.empty() && !seen_file.empty())
    return {.code = Code::kOtherFileWritten,
            .facts = {.file = wanted_file, .other_file = seen_file}};
  if (!wanted_file.empty() && actual.text != "\n" && !reads) return {Code::kExtraText};
  if (!seen_file.empty() && expected.text != "\n") return {Code::kOutputStops};
  if (actual.text == "\n") return {Code::kExtraEmptyLine};
  if (expected.text == "\n") return {Code::kMissingEmptyLine};
  if (actual.text.empty()) return {reads ? Code::kReadBeforePrompt : Code::kOutputStops};
  // A right program need not read the end of the input.
  if (expected.text.empty())
    return {.code = Code::kExtraText,
            .facts = {.expected_text = {
                          reads || contains(expected.typed, kEndOfInput) ? "" : expected.typed}}};
  if (const size_t same = common_prefix(expected.text, actual.text);
      actual.text.substr(same).starts_with("/n") && expected.text.substr(same) == "\n")
    return {Code::kSlashN};
  if (similarity(lower(expected.text), lower(actual.text.substr(0, kLongestLine))) < 0.5)
    return {Code::kWrongLine};
  return describe_change(expected.text, actual.text);
}

// Whether the line is the expected one, with the next one joined to it. Rows of symbols or digits
// can look so by chance.
bool runs_into_next(const Line& expected, const Line& next, const Line& actual) {
  return ranges::any_of(actual.text, is_letter) && expected.text.size() > 1 &&
         expected.text.ends_with('\n') && next.text.size() > 1 &&
         actual.text == expected.text.substr(0, expected.text.size() - 1) + next.text;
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
  if (!before.empty() && !before.ends_with('\n')) difference.before.back() += "…";  // it goes on
  difference.expected = wanted.text + wanted.typed;  // never shortened: students copy what they see
  difference.actual = capped(seen.text + seen.typed, wanted.text.size() + kLongestLine);
  difference.line = ranges::count(before, '\n') + 1;
  difference.column =
      character_count(wanted.text.substr(0, common_prefix(wanted.text, seen.text))) + 1;
  difference.finding = describe(wanted, seen);
  if (runs_into_next(wanted,
                     line_at(expected, {expected_at.part, expected_at.offset + wanted.text.size()}),
                     seen))
    difference.finding = {.code = Code::kWrongLineBreak,
                          .facts = {.expected_text = LinePart{"\n"}}};
  if (difference.finding.code == Code::kExtraEmptyLine && shows_no_more(actual, actual_at))
    difference.finding.facts.expected_text = {trim(wanted.text)};
  if (difference.finding.code == Code::kReadBeforePrompt &&
      !reads_after(expected, expected_at.part))
    difference.finding.code = Code::kExtraRead;
  for (const std::string& line : lines_of(before)) {
    if (!file_named_in(line).empty()) difference.file = file_named_in(line);
  }
  return difference;
}

void point_at_number(Difference& difference) {
  const auto text_of = [](const std::string& line, const Numeral& number) {
    const size_t begin = number.at - (number.value < 0 ? 1 : 0);
    size_t end = number.at;
    while (end < line.size() && !is_letter(line[end]) && in_word(line, end)) ++end;
    return std::pair(begin, line.substr(begin, end - begin));
  };
  const std::vector<Numeral> wanted = numbers_in(difference.expected);
  const std::vector<Numeral> seen = numbers_in(difference.actual);
  const auto [one, other] = ranges::mismatch(
      seen, wanted,
      [](const Numeral& left, const Numeral& right) { return agree(left, right, {}); });
  if (wanted.size() != seen.size() || one == seen.end()) return;
  const auto [begin, actual] = text_of(difference.actual, *one);
  difference.column = character_count(difference.actual.substr(0, begin)) + 1;
  difference.finding = {.code = Code::kWrongNumber,
                        .facts = {.expected_text = {text_of(difference.expected, *other).second},
                                  .actual_text = {actual}}};
}

bool ends_at_read(const Screen& screen, Place place) {
  return place.part < screen.typed.size() && !line_at(screen, place).typed.empty();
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
  const std::string text = printable(line);
  std::string shown;
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(character_size(rest)))
    shown += is_invisible(rest) ? "⟨" + split(character_name(rest), ' ').front() + "⟩"
                                : std::string(rest.substr(0, character_size(rest)));
  return replace_all(replace_all(replace_all(shown, " ", "·"), "\t", "→"), "\n", "↵");
}

}  // namespace coursekit
