#include "screen/opposites.h"

#include <tuple>

namespace coursekit {
namespace {

// A word of one side of a pair, as it was written. It is empty if the line has none.
struct Mention {
  std::string text{};
  bool negated = false;  // `text` then begins with the word that negates it
};

struct Words {
  explicit Words(std::string_view line)
      : written(words_of(replace_all(std::string(line), "n't", " not"))) {
    ranges::transform(written, std::back_inserter(lowered), lower);
  }
  bool has_any_of(const Strings& side) const {
    return ranges::find_first_of(lowered, side) != lowered.end();
  }
  Mention first_among(const Strings& side, bool heeds_negation) const {
    const auto found = ranges::find_first_of(lowered, side);
    if (found == lowered.end()) return {};
    const auto at = found - lowered.begin();
    auto start = at;
    while (start > 0 && has(Strings{"a", "be", "the"}, lowered[start - 1])) --start;
    if (!heeds_negation || start == 0 || !has(Strings{"not", "never"}, lowered[start - 1]))
      return {written[at]};
    return {join({written.begin() + start - 1, written.begin() + at + 1}, " "), true};
  }

  Strings written;
  Strings lowered;
};

// How a text stands to an expected line.
struct Stance {
  bool reverses = false;
  std::pair<std::string, std::string> swapped{};  // the words of each, if it reverses
};

// A pair counts if the expected line has words of just one side. Nothing unless the text takes a
// side in each such pair, since half of a statement says neither it nor its opposite.
std::optional<Stance> stance_of(const Words& shown, const Words& meant,
                                const std::vector<Opposites>& opposites) {
  // Where "not" is itself a word of a pair that counts, it must not count twice.
  const bool heeds_negation = ranges::none_of(opposites, [&](const Opposites& pair) {
    return (has(pair.words, "not") || has(pair.against, "not")) &&
           (meant.has_any_of(pair.words) || meant.has_any_of(pair.against));
  });
  Stance stance;
  for (const Opposites& pair : opposites) {
    for (const auto& [one, other] :
         {std::tie(pair.words, pair.against), std::tie(pair.against, pair.words)}) {
      if (!meant.has_any_of(one) || meant.has_any_of(other)) continue;
      const bool is_against = shown.has_any_of(other);
      if (is_against == shown.has_any_of(one)) return std::nullopt;
      const Mention wanted = meant.first_among(one, heeds_negation);
      const Mention seen = shown.first_among(is_against ? other : one, heeds_negation);
      if (is_against == (seen.negated == wanted.negated))
        stance = {!stance.reverses, {wanted.text, seen.text}};
    }
  }
  return stance;
}

}  // namespace

std::optional<std::pair<std::string, std::string>> reversal(
    std::string_view line, std::string_view expected, const std::vector<Opposites>& opposites) {
  const Words meant(expected);
  std::optional<Stance> stance = stance_of(Words(line), meant, opposites);
  if (!stance) {
    std::string clauses(line);
    ranges::replace_if(
        clauses, [](char c) { return has(std::string_view(".,;:!?"), c); }, '\n');
    for (const std::string& clause : lines_of(clauses)) {
      const std::optional<Stance> own = stance_of(Words(clause), meant, opposites);
      if (own && (!stance || stance->reverses)) stance = own;
    }
  }
  return stance && stance->reverses ? std::optional(stance->swapped) : std::nullopt;
}

}  // namespace coursekit
