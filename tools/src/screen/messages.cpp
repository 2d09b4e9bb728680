#include "screen/messages.h"

#include <cctype>
#include <cmath>

namespace coursekit {
namespace {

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

// The same value shown to other decimals is the same number, but a dropped fraction is not.
bool agree(const Numeral& seen, const Numeral& expected) {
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

}  // namespace

std::string message_key(std::string_view line) {
  return letters_of(line);
}

void Messages::learn(const Screen& screen) {
  for (const std::string& part : screen.output) {
    for (const std::string& line : lines_of(part)) {
      if (trim(line).empty()) continue;
      const std::string marks = marks_in(line);
      Message& message =
          messages_.try_emplace(message_key(line), Message{numbers_in(line).size(), marks})
              .first->second;
      if (marks == message.marks || message.tally != '\0') continue;
      for (const char mark : marks + message.marks) {
        if (count_of(mark, marks) != count_of(mark, message.marks)) message.tally = mark;
      }
    }
  }
}

bool Messages::says(std::string_view line, std::string_view expected) const {
  const std::vector<Numeral> seen = numbers_in(line);
  const std::vector<Numeral> wanted = numbers_in(expected);
  if (!ranges::equal(seen, wanted, agree)) return false;
  const std::string key = message_key(expected);
  const auto known = messages_.find(key);
  const char tally = known == messages_.end() ? '\0' : known->second.tally;
  if (tally != '\0' && !same_tally(tally, line, expected)) return false;

  const std::string words = message_key(line);
  if (words == key) return true;
  const double nearness = similarity(words, key);
  // With no numbers to go by, a line must at least resemble the message.
  if (wanted.empty() && nearness < 0.3) return false;
  return ranges::none_of(messages_, [&](const auto& rival) {
    return rival.first != key && rival.second.numbers == wanted.size() &&
           similarity(words, rival.first) >= nearness;
  });
}

bool Messages::knows(std::string_view line) const {
  const std::string words = message_key(line);
  const size_t numbers = numbers_in(line).size();
  return !words.empty() && ranges::any_of(messages_, [&](const auto& known) {
    const double nearness = similarity(words, known.first);
    return nearness >= 0.9 || (nearness >= 0.7 && known.second.numbers == numbers);
  });
}

}  // namespace coursekit
