#include "screen/messages.h"

#include <cctype>
#include <cmath>

#include "base/pattern.h"
#include "model/value.h"

namespace coursekit {
namespace {

constexpr double kSameMessage = 0.88;  // words as alike as this differ only by a typo

constexpr char kStartOfGame[] = "^";  // in place of the key of a line before the first

constexpr size_t kTellingWords = 10;  // fewer letters could be part of anybody's sentence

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

// None if the text has a letter or a digit.
std::set<char> symbols_of(std::string_view lines) {
  if (!message_key(lines).empty() || ranges::any_of(lines, is_digit)) return {};
  std::set<char> symbols(lines.begin(), lines.end());
  std::erase_if(symbols, is_space);
  return symbols;
}

// A program that reads on to the end of its input has asked nothing by its last line.
std::string_view question_of(const Screen& screen, size_t part) {
  const bool only_ends = part < screen.typed.size() && screen.typed[part] == kEndOfInput &&
                         screen.output[part].ends_with('\n');
  return only_ends ? "" : prompt_of(screen, part);
}

// Not the sign or the point of a number.
std::string punctuation_of(std::string_view text) {
  std::string marks;
  for (size_t at = 0; at < text.size(); ++at) {
    const bool of_number =
        (text[at] == '.' || text[at] == '-') && at + 1 < text.size() && is_digit(text[at + 1]);
    if (std::ispunct(static_cast<unsigned char>(text[at])) != 0 && !of_number) marks += text[at];
  }
  return marks;
}

// A number, or a word that is so common that a file may hold it too. As data, it would tie down
// every message. The word is in lower case.
bool is_neutral(const std::string& word) {
  static const Strings small_words =
      words_of("a an and are as at by for i in is it no not of on or the to with you your");
  return is_digit(word.front()) || has(small_words, word);
}

std::string sorted_words(std::string_view line) {
  Strings words = words_of(lower(line));
  ranges::sort(words);
  return letters_of(join(words, ""));
}

}  // namespace

std::string message_key(std::string_view line) {
  return letters_of(line);
}

void Messages::learn_data(const Screen& screen, std::string_view given) {
  std::set<std::string> known;
  for (size_t at = 0; at < screen.output.size(); ++at) {
    for (const std::string& word : words_of(lower(at == 0 ? given : screen.typed[at - 1]))) {
      if (!is_neutral(word)) known.insert(word);
    }
    // The marks in a file most often divide its fields, so only typed ones count.
    if (at > 0 && screen.typed[at - 1] != kEndOfInput) {
      for (const char mark : punctuation_of(screen.typed[at - 1])) known.emplace(1, mark);
      zeros_are_typed_ =
          zeros_are_typed_ || ranges::any_of(numbers_in(screen.typed[at - 1]), &Numeral::zeros);
    }
    Strings shown = words_of(lower(screen.output[at]));
    for (const char mark : punctuation_of(screen.output[at])) shown.emplace_back(1, mark);
    for (const std::string& piece : shown)
      is_data_.try_emplace(piece, true).first->second &= known.contains(piece);
  }
}

bool Messages::is_data(const std::string& piece) const {
  const auto known = is_data_.find(lower(piece));
  return known != is_data_.end() && known->second;
}

bool Messages::has_its_data(std::string_view line, std::string_view expected) const {
  const Strings shown = words_of(line);
  auto next = shown.begin();
  bool has_wording = false;
  for (const std::string& word : words_of(expected)) {
    if (!is_data(word)) {
      has_wording = has_wording || !is_neutral(lower(word));
      continue;
    }
    next = std::find(next, shown.end(), word);
    if (next == shown.end()) return false;
    ++next;
  }
  if (has_wording || next == shown.begin()) return true;
  // The whole line is made of the input, so the marks that come from there are results too.
  const auto typed_marks = [&](std::string_view text) {
    std::string marks = punctuation_of(text);
    std::erase_if(marks, [&](char mark) { return !is_data({mark}); });
    return marks;
  };
  return message_key(line) == message_key(expected)
             ? typed_marks(line) == typed_marks(expected)
             : contains(typed_marks(line), typed_marks(expected));
}

void Messages::learn_drawings(const Screen& screen) {
  std::string before;
  for (const std::string& part : screen.output) {
    const Strings lines = lines_of(part);
    for (auto line = lines.begin(); line != lines.end();) {
      const auto end = std::find_if(line, lines.end(),
                                    [](const std::string& one) { return symbols_of(one).empty(); });
      if (end == line) {
        if (!trim(*line).empty()) before = message_key(*line);
        ++line;
        continue;
      }
      const std::string picture = join({line, end}, "\n");
      const std::set<char> symbols = symbols_of(picture);
      if (pictures_.try_emplace({before, symbols}, picture).first->second != picture)
        drawn_with_.insert(symbols.begin(), symbols.end());
      line = end;
    }
  }
}

bool Messages::is_drawing(std::string_view line) const {
  const std::set<char> symbols = symbols_of(line);
  const bool was_typed =
      symbols.size() > 1 && ranges::all_of(symbols, [&](char mark) { return is_data({mark}); });
  return was_typed || (!symbols.empty() && ranges::includes(drawn_with_, symbols));
}

void Messages::learn(const Screen& screen, std::string_view given) {
  learn_data(screen, given);
  learn_drawings(screen);
  std::string before;
  std::string input(given);
  for (size_t part = 0; part < screen.output.size(); ++part) {
    if (part > 0) input += "\n" + screen.typed[part - 1];
    for (const std::string& line : lines_with_text(screen.output[part])) {
      const std::string marks = marks_in(line);
      std::vector<std::optional<double>> numbers;
      ranges::transform(numbers_in(line), std::back_inserter(numbers), &Numeral::value);
      Message& message =
          messages_.try_emplace(message_key(line), Message{numbers, marks}).first->second;
      if (!before.empty()) message.follows.insert(before);
      before = message_key(line);
      if (message.inputs.size() < 2) message.inputs.insert(input);
      message.prompts = message.prompts || trim(line) == trim(question_of(screen, part));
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

void Messages::learn_game(const Screen& screen, std::string_view given) {
  learn(screen, given);
  openings_.insert(screen.output.front());
  if (const std::string text = trim(join(screen.output, "\n")); !text.empty())
    messages_.at(message_key(lines_of(text).front())).follows.insert(kStartOfGame);
  for (size_t part = 0; part < screen.output.size(); ++part) {
    const std::string_view prompt = question_of(screen, part);
    if (trim(prompt).empty()) continue;
    const std::string_view text = screen.output[part];
    std::vector<Numeral> above = numbers_in(text.substr(0, prompt.data() - text.data()));
    std::optional<bool>& only_repeats = messages_.at(message_key(prompt)).only_repeats;
    only_repeats = only_repeats.value_or(true) &&
                   ranges::all_of(varying_in(prompt), [&](const Numeral& number) {
                     return take_number(above, number, tolerance);
                   });
  }
}

std::vector<Numeral> Messages::varying_in(std::string_view expected) const {
  std::vector<Numeral> numbers = numbers_in(expected);
  const auto known = messages_.find(message_key(expected));
  if (known == messages_.end() || known->second.numbers.size() != numbers.size()) return numbers;
  size_t at = 0;
  std::erase_if(numbers, [&](const Numeral&) { return known->second.numbers[at++].has_value(); });
  return numbers;
}

std::vector<Numeral> Messages::results_in(std::string_view expected) const {
  const auto known = messages_.find(message_key(expected));
  if (known != messages_.end() && known->second.only_repeats.value_or(false)) return {};
  return varying_in(expected);
}

bool Messages::is_seen_once(std::string_view expected) const {
  const auto known = messages_.find(message_key(expected));
  return known != messages_.end() && known->second.inputs.size() < 2 && !known->second.prompts &&
         !is_refusal(expected);
}

std::vector<Numeral> Messages::fixed_numbers() const {
  std::vector<Numeral> fixed;
  for (const auto& [key, message] : messages_) {
    for (const std::optional<double>& number : message.numbers) {
      if (number) fixed.push_back({*number});
    }
  }
  return fixed;
}

bool Messages::is_refusal(std::string_view text) const {
  return !refusals.empty() && search(text, "(?m)" + refusals);
}

bool Messages::is_prompt(std::string_view line) const {
  const auto known = messages_.find(message_key(line));
  return known != messages_.end() && known->second.prompts;
}

bool Messages::has_its_numbers(std::string_view line, std::string_view expected,
                               bool reworded) const {
  std::vector<Numeral> seen = numbers_in(line);
  if (!reworded) {
    const bool counts_zeros = zeros_are_typed_ && message_key(expected).empty();
    return ranges::equal(seen, numbers_in(expected), [&](const Numeral& one, const Numeral& other) {
      return agree(one, other, tolerance) && (!counts_zeros || one.zeros <= other.zeros);
    });
  }
  return ranges::all_of(
      !seen.empty() && is_seen_once(expected) ? numbers_in(expected) : results_in(expected),
      [&](const Numeral& wanted) { return take_number(seen, wanted, tolerance); });
}

bool Messages::is_close_enough(std::string_view line, std::string_view expected) const {
  if (line == expected || tolerance.is_zero()) return line == expected;
  const auto without_decimals = [](std::string_view text) {
    std::string rest(text);
    replace_matches(rest, R"(-?\d+\.\d+)", "#", true);
    return rest;
  };
  return without_decimals(line) == without_decimals(expected) &&
         ranges::equal(numbers_in(line), numbers_in(expected),
                       [&](const Numeral& seen, const Numeral& wanted) {
                         return seen.decimals == wanted.decimals &&
                                ((seen.value == wanted.value && seen.digits == wanted.digits) ||
                                 is_within(seen, wanted, tolerance));
                       });
}

// As "nonoyes" is, where the messages are "no" and "yes". Those are no words of the student's own.
bool Messages::is_made_of_messages(const std::string& words) const {
  return is_made_of(
      words, messages_, [](const auto& message) -> auto& { return message.first; });
}

bool Messages::says(std::string_view line, std::string_view expected) const {
  if (!file_named_in(line).empty() || !file_named_in(expected).empty()) return line == expected;
  const std::string key = message_key(expected);
  const std::string words = message_key(line);
  const double in_order = similarity(words, key);
  // Two messages can have the same words, as "red beats blue" and "blue beats red" do.
  const double in_any_order = words == key || messages_.contains(words)
                                  ? 0
                                  : similarity(sorted_words(line), sorted_words(expected));
  const double nearness = std::max(in_order, in_any_order);
  const size_t numbers = numbers_in(line).size();
  const bool reworded = words != key && !key.empty() &&
                        (in_order < kSameMessage || in_any_order > in_order ||
                         numbers != numbers_in(expected).size());
  if (!has_its_numbers(line, expected, reworded) || !has_its_data(line, expected)) return false;
  const auto known = messages_.find(key);
  const char tally = known == messages_.end() ? '\0' : known->second.tally;
  if (tally != '\0' && !same_tally(tally, line, expected)) return false;
  if (words == key) return true;
  if (is_made_of_messages(words)) return false;
  // A rule of dashes and a sentence never stand for each other.
  if ((words.empty() || key.empty()) && numbers == 0) return false;
  return !reversal(line, expected, opposites) && ranges::none_of(messages_, [&](const auto& rival) {
    const std::string& other = rival.first;
    const bool added =
        other.size() >= kTellingWords && contains(words, other) && !contains(key, other);
    return other != key && !other.empty() &&
           (added || is_as_similar(words, other, std::max(nearness, kSameMessage)));
  });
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
  if (is_made_of_messages(words)) return true;
  return !words.empty() && ranges::any_of(messages_, [&](const auto& known) {
    return is_as_similar(words, known.first, known.second.numbers.size() == numbers ? 0.7 : 0.9);
  });
}

}  // namespace coursekit
