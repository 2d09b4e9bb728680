// The messages of an assignment, learnt from its recorded screens. They tell a slip of wording
// from a wrong move.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "screen/numbers.h"
#include "screen/opposites.h"
#include "screen/screen.h"

namespace coursekit {

// What stays the same each time a message is shown: its letters, in lower case.
std::string message_key(std::string_view line);

// Whether the text is one or more of the pieces, strung together.
template <class Pieces, class TextOf = std::identity>
bool is_made_of(std::string_view text, const Pieces& pieces, TextOf text_of = {}) {
  std::vector<bool> starts_one(text.size() + 1);
  starts_one[0] = true;
  for (size_t at = 0; at < text.size(); ++at) {
    if (!starts_one[at]) continue;
    for (const auto& piece : pieces) {
      if (text.substr(at).starts_with(text_of(piece)))
        starts_one[at + text_of(piece).size()] = true;
    }
  }
  return !text.empty() && starts_one.back();
}

class Messages {
 public:
  // `given` is the text that the run was given besides what was typed: arguments, and files.
  void learn(const Screen& screen, std::string_view given = "");
  // The same, for a run of the whole program.
  void learn_game(const Screen& screen, std::string_view given = "");

  // The numbers that any wording of this line must show: those that vary from run to run. A prompt
  // may leave out a number that the game always shows just before it.
  std::vector<Numeral> results_in(std::string_view expected) const;
  // The line was seen after only one input, so any of its numbers may be a result. That does not
  // go for a prompt or a refusal.
  bool is_seen_once(std::string_view expected) const;
  // The numbers that are part of a message's wording, such as a limit.
  std::vector<Numeral> fixed_numbers() const;
  // The text has a message which says that the last answer is not allowed.
  bool is_refusal(std::string_view text) const;
  bool is_prompt(std::string_view line) const;
  // The line is a row of a picture that differs from run to run, as a triangle of stars does, or
  // it is made of several marks that were typed. A rule of dashes that is always the same is only
  // an ornament.
  bool is_drawing(std::string_view line) const;
  // Every game prints the same before its first read.
  bool has_fixed_opening() const { return openings_.size() == 1; }

  // The line has the expected one's numbers and data, is no other message, and does not mean the
  // opposite. Its other words may be any.
  bool says(std::string_view line, std::string_view expected) const;
  // The line is plainly one of the messages, and no remark of the student's own.
  bool knows(std::string_view line) const;
  // Either can come at the same point, and only their words tell them apart.
  bool are_alternatives(const std::string& key, const std::string& other) const;

  // The same text, but for decimals that are within the tolerance.
  bool is_close_enough(std::string_view line, std::string_view expected) const;

  std::vector<Opposites> opposites;
  Tolerance tolerance{};
  std::string refusals;  // a regular expression; empty if the assignment names none

 private:
  struct Message {
    std::vector<std::optional<double>> numbers;  // each one's value, unless it varies
    std::string marks;                           // the punctuation of the first line seen
    char tally = '\0';  // a mark whose count varies, as in a bar chart: that count is a number too
    std::set<std::string> follows{};  // the keys of the lines that come just before it
    std::set<std::string> inputs{};   // what had been given and typed before it; two at most
    bool prompts = false;
    std::optional<bool> only_repeats{};  // none unless it is a prompt in some game
  };

  bool has_its_numbers(std::string_view line, std::string_view expected, bool reworded) const;
  std::vector<Numeral> varying_in(std::string_view expected) const;
  void learn_data(const Screen& screen, std::string_view given);
  bool is_made_of_messages(const std::string& words) const;
  bool is_data(const std::string& piece) const;
  bool has_its_data(std::string_view line, std::string_view expected) const;
  void learn_drawings(const Screen& screen);

  std::map<std::string, Message> messages_;
  std::set<std::string> openings_;
  // The first picture that was seen, by the key of the line before it and the symbols in it.
  std::map<std::pair<std::string, std::set<char>>, std::string> pictures_;
  std::set<char> drawn_with_;  // the symbols of those that were later seen in another shape
  // Each word that is shown, in lower case, and each mark of punctuation. It is data, such as a
  // name, if it is only ever shown after the program was given it.
  std::map<std::string, bool> is_data_;
  // Some answer is like `007`. Dropping such zeros is then part of the work, and not of the layout.
  bool zeros_are_typed_ = false;
};

}  // namespace coursekit
