#include "screen/wording.h"

#include "base/pattern.h"

namespace coursekit {
namespace {

Strings runs_of_letters(std::string_view text) {
  std::string spaced(text);
  ranges::replace_if(spaced, std::not_fn(is_letter), ' ');
  Strings words = words_of(spaced);
  ranges::transform(words, words.begin(), letters_of);
  std::erase(words, "");
  return words;
}

// The parser writes each byte that is not ASCII as an escape like \303.
std::string with_bytes(std::string literal) {
  while (const auto escape = search(literal, R"(\\([23][0-7]{2}))")) {
    const auto byte = static_cast<char>(std::stoi((*escape)[1], nullptr, 8));
    literal = replace_all(literal, (*escape)[0], std::string(1, byte));
  }
  return literal;
}

}  // namespace

Wording wording_in(const Strings& literals) {
  Wording wording{{"true", "false"}};  // `boolalpha` writes these
  for (std::string literal : literals) {
    replace_matches(literal, R"(\\[01][0-7]{2}|\\[^23]|"|%[-+\d.]*[hl]*[a-z])", "\n", true);
    for (const std::string& piece : lines_of(with_bytes(literal))) {
      for (const std::string& word : runs_of_letters(piece)) wording.words.insert(word);
      if (search(piece, R"(\d)") && search(piece, R"([^\d\s.\-'])"))
        wording.with_digits.push_back(trim(piece));
    }
  }
  return wording;
}

std::string written_part(std::string_view line, const Wording& wording) {
  Strings words = runs_of_letters(line);
  std::erase_if(words, [&](const std::string& word) { return !is_made_of(word, wording.words); });
  return join(words, "");
}

bool has_own_words(std::string_view line, const Wording& wording) {
  const std::string written = written_part(line, wording);
  // Nearly every program has an "a" in it somewhere.
  return written.size() > 1 || (!written.empty() && written == message_key(line));
}

bool is_a_rewording(std::string_view line, std::string_view expected, const Wording& wording,
                    const Messages& messages) {
  const std::string key = message_key(line);
  if (key == message_key(expected) || has_own_words(line, wording)) return true;
  if (key.empty()) return messages.is_prompt(expected) || ranges::any_of(expected, is_digit);
  const Strings wanted = runs_of_letters(expected);
  return ranges::all_of(runs_of_letters(line),
                        [&](const std::string& word) { return has(wanted, word); });
}

}  // namespace coursekit
