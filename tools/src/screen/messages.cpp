#include "screen/messages.h"

#include <cctype>
#include <cmath>
#include <tuple>

#include "base/pattern.h"

namespace coursekit {
namespace {

constexpr double kSameMessage = 0.88;  // words as alike as this differ only by a typo

constexpr size_t kTellingWords = 10;  // fewer letters could be part of anybody's sentence

struct Numeral {
  double value = 0;
  size_t decimals = 0;
  size_t at = 0;
};

std::vector<Numeral> numbers_in(std::string_view line) {
  const auto digit = [&](size_t at) { return at < line.size() && is_digit(line[at]); };
  std::vector<Numeral> numbers;
  for (size_t at = 0; at < line.size(); ++at) {
    if (!digit(at)) continue;
    Numeral number{.at = at};
    while (digit(at)) ++at;
    if (digit(at + 1) && line[at] == '.') {
      for (++at; digit(at); ++at) ++number.decimals;
    }
    if (digit(at + 2) && line.substr(at, 2) == "e+") {  // as 100 comes out with a precision of 2
      for (at += 2; digit(at);) ++at;
    }
    number.value =
        std::strtod(std::string(line.substr(number.at, at - number.at)).c_str(), nullptr);
    const std::string_view before = line.substr(0, number.at);
    if (before == "-" || before.ends_with(" -") || before.ends_with("(-") ||
        before.ends_with(":-")) {
      number.value = -number.value;
    }
    numbers.push_back(number);
  }
  return numbers;
}

// A whole number is always exact. The margin is for the error of reading the two.
bool is_within(const Numeral& seen, const Numeral& expected, double tolerance) {
  return expected.decimals > 0 && std::abs(seen.value - expected.value) <= tolerance * (1 + 1e-6);
}

// The same value shown to other decimals is the same number, but a dropped fraction is not.
bool agree(const Numeral& seen, const Numeral& expected, double tolerance) {
  if (is_within(seen, expected, tolerance)) return true;
  if (seen.decimals == expected.decimals || expected.decimals == 0)
    return seen.value == expected.value;
  const auto half_step = [](size_t decimals) {
    return 0.5 / std::pow(10, std::max<size_t>(decimals, 1));
  };
  return std::abs(seen.value - expected.value) <=
         half_step(seen.decimals) + half_step(expected.decimals);
}

// Marks after the last of several numbers are its unit, not part of a bar.
std::string marks_in(std::string_view line) {
  const std::vector<Numeral> numbers = numbers_in(line);
  std::string marks(line.substr(0, numbers.size() > 1 ? numbers.back().at : line.size()));
  std::erase_if(marks,
                [](unsigned char c) { return std::ispunct(c) == 0 || c == '.' || c == '-'; });
  return marks;
}

size_t count_of(char mark, const std::string& marks) {
  return ranges::count(marks, mark);
}

// A bar of the right length in the wrong symbol is only a slip.
bool same_tally(char tally, std::string_view line, std::string_view expected) {
  const std::string marks = marks_in(line);
  const size_t wanted = count_of(tally, marks_in(expected));
  if (count_of(tally, marks) > 0 || wanted == 0) return count_of(tally, marks) == wanted;
  return ranges::any_of(marks, [&](char mark) { return count_of(mark, marks) == wanted; });
}

struct Words {
  explicit Words(std::string_view line) : written(words_of(line)) {
    ranges::transform(written, std::back_inserter(lowered), lower);
  }
  // As it was written; empty if there is none.
  std::string first_among(const Strings& side) const {
    const auto found = ranges::find_first_of(lowered, side);
    return found == lowered.end() ? "" : written[found - lowered.begin()];
  }

  Strings written;
  Strings lowered;
};

}  // namespace

std::string message_key(std::string_view line) {
  return letters_of(line);
}

void Messages::learn_data(const Screen& screen, std::string_view given) {
  // A file may hold these too, and they would then tie down every message.
  static const Strings small_words =
      words_of("a an and are as at by for i in is it no not of on or the to with you your");
  std::set<std::string> known;
  for (size_t at = 0; at < screen.output.size(); ++at) {
    for (const std::string& word : words_of(lower(at == 0 ? given : screen.typed[at - 1]))) {
      if (!is_digit(word.front()) && !has(small_words, word)) known.insert(word);
    }
    for (const std::string& word : words_of(lower(screen.output[at])))
      is_data_.try_emplace(word, true).first->second &= known.contains(word);
  }
}

bool Messages::has_its_data(std::string_view line, std::string_view expected) const {
  const Strings shown = words_of(line);
  auto next = shown.begin();
  for (const std::string& word : words_of(expected)) {
    const auto known = is_data_.find(lower(word));
    if (known == is_data_.end() || !known->second) continue;
    next = std::find(next, shown.end(), word);
    if (next == shown.end()) return false;
    ++next;
  }
  return true;
}

void Messages::learn(const Screen& screen, std::string_view given) {
  learn_data(screen, given);
  std::string before;
  for (const std::string& part : screen.output) {
    for (const std::string& line : lines_of(part)) {
      if (trim(line).empty()) continue;
      const std::string marks = marks_in(line);
      std::vector<std::optional<double>> numbers;
      ranges::transform(numbers_in(line), std::back_inserter(numbers), &Numeral::value);
      Message& message =
          messages_.try_emplace(message_key(line), Message{numbers, marks}).first->second;
      if (!before.empty()) message.follows.insert(before);
      before = message_key(line);
      for (size_t at = 0; at < message.numbers.size(); ++at) {
        if (at >= numbers.size() || numbers[at] != message.numbers[at]) message.numbers[at].reset();
      }
      if (marks == message.marks || message.tally != '\0') continue;
      for (const char mark : marks + message.marks) {
        if (count_of(mark, marks) != count_of(mark, message.marks)) message.tally = mark;
      }
    }
  }
}

// In other words, a number that never varies may be spelt out or left out, and others may be added.
bool Messages::has_its_numbers(std::string_view line, std::string_view expected,
                               bool reworded) const {
  std::vector<Numeral> seen = numbers_in(line);
  const std::vector<Numeral> wanted = numbers_in(expected);
  const auto known = messages_.find(message_key(expected));
  const auto agrees = [&](const Numeral& one, const Numeral& other) {
    return agree(one, other, tolerance);
  };
  if (!reworded || known == messages_.end() || known->second.numbers.size() != wanted.size())
    return ranges::equal(seen, wanted, agrees);
  for (size_t at = 0; at < wanted.size(); ++at) {
    if (known->second.numbers[at]) continue;
    const auto found =
        ranges::find_if(seen, [&](const Numeral& one) { return agrees(one, wanted[at]); });
    if (found == seen.end()) return false;
    seen.erase(found);
  }
  return true;
}

bool Messages::is_close_enough(std::string_view line, std::string_view expected) const {
  if (line == expected || tolerance == 0) return line == expected;
  const auto without_decimals = [](std::string_view text) {
    std::string rest(text);
    replace_matches(rest, R"(-?\d+\.\d+)", "#", true);
    return rest;
  };
  return without_decimals(line) == without_decimals(expected) &&
         ranges::equal(numbers_in(line), numbers_in(expected),
                       [&](const Numeral& seen, const Numeral& wanted) {
                         return seen.decimals == wanted.decimals &&
                                (seen.value == wanted.value || is_within(seen, wanted, tolerance));
                       });
}

bool Messages::says(std::string_view line, std::string_view expected) const {
  if (!file_named_in(line).empty() || !file_named_in(expected).empty()) return line == expected;
  const std::string key = message_key(expected);
  const std::string words = message_key(line);
  const double nearness = similarity(words, key);
  const size_t numbers = numbers_in(line).size();
  const bool reworded = words != key && !key.empty() &&
                        (nearness < kSameMessage || numbers != numbers_in(expected).size());
  if (!has_its_numbers(line, expected, reworded) || !has_its_data(line, expected)) return false;
  const auto known = messages_.find(key);
  const char tally = known == messages_.end() ? '\0' : known->second.tally;
  if (tally != '\0' && !same_tally(tally, line, expected)) return false;
  if (words == key) return true;
  // A rule of dashes and a sentence never stand for each other.
  if ((words.empty() || key.empty()) && numbers == 0) return false;
  return !reversal(line, expected) && ranges::none_of(messages_, [&](const auto& rival) {
    const std::string& other = rival.first;
    const bool added =
        other.size() >= kTellingWords && contains(words, other) && !contains(key, other);
    return other != key && !other.empty() &&
           (added || is_as_similar(words, other, std::max(nearness, kSameMessage)));
  });
}

std::optional<std::pair<std::string, std::string>> Messages::reversal(
    std::string_view line, std::string_view expected) const {
  const Words shown(line);
  const Words meant(expected);
  std::optional<std::pair<std::string, std::string>> found;
  for (const Opposites& pair : opposites) {
    for (const auto& [one, other] :
         {std::tie(pair.words, pair.against), std::tie(pair.against, pair.words)}) {
      const std::string wanted = meant.first_among(one);
      const std::string seen = shown.first_among(other);
      if (wanted.empty() || seen.empty() || !shown.first_among(one).empty() ||
          !meant.first_among(other).empty())
        continue;
      found = found ? std::nullopt : std::optional(std::pair(wanted, seen));
    }
  }
  return found;
}

bool Messages::are_alternatives(const std::string& key, const std::string& other) const {
  const auto is_fixed = [&](const std::string& one) {
    return messages_.contains(one) &&
           ranges::all_of(messages_.at(one).numbers, &std::optional<double>::has_value);
  };
  return key != other && is_fixed(key) && is_fixed(other) &&
         ranges::any_of(messages_.at(key).follows, [&](const std::string& before) {
           return messages_.at(other).follows.contains(before);
         });
}

bool Messages::knows(std::string_view line) const {
  const std::string words = message_key(line);
  const size_t numbers = numbers_in(line).size();
  return !words.empty() && ranges::any_of(messages_, [&](const auto& known) {
    return is_as_similar(words, known.first, known.second.numbers.size() == numbers ? 0.7 : 0.9);
  });
}

}  // namespace coursekit
