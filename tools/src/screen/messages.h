// The messages of an assignment, learnt from its recorded screens. They tell a slip of wording
// from a wrong move.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "screen/screen.h"

namespace coursekit {

// What stays the same each time a message is shown: its letters, in lower case.
std::string message_key(std::string_view line);

// Words that carry a message's meaning, in lower case: any of the first says the opposite of any of
// the second.
struct Opposites {
  Strings words;
  Strings against;
};

class Messages {
 public:
  // `given` is the text that the run was given besides what was typed: arguments, and files.
  void learn(const Screen& screen, std::string_view given = "");

  // The line has the expected one's numbers and data, is no other message, and does not mean the
  // opposite. Its other words may be any.
  bool says(std::string_view line, std::string_view expected) const;
  // The line is plainly one of the messages, and no remark of the student's own.
  bool knows(std::string_view line) const;
  // The expected word and the line's that reverses its meaning, if there are such. Two reversals
  // cancel, as "you win" means "I lose".
  std::optional<std::pair<std::string, std::string>> reversal(std::string_view line,
                                                              std::string_view expected) const;
  // Either can come at the same point, and only their words tell them apart.
  bool are_alternatives(const std::string& key, const std::string& other) const;

  // The same text, but for decimals that are within the tolerance.
  bool is_close_enough(std::string_view line, std::string_view expected) const;

  std::vector<Opposites> opposites;
  double tolerance = 0;

 private:
  struct Message {
    std::vector<std::optional<double>> numbers;  // each one's value, unless it varies
    std::string marks;                           // the punctuation of the first line seen
    char tally = '\0';  // a mark whose count varies, as in a bar chart: that count is a number too
    std::set<std::string> follows{};  // the keys of the lines that come just before it
  };

  bool has_its_numbers(std::string_view line, std::string_view expected, bool reworded) const;
  void learn_data(const Screen& screen, std::string_view given);
  bool has_its_data(std::string_view line, std::string_view expected) const;

  std::map<std::string, Message> messages_;
  // Each word that is shown, in lower case. It is data, such as a name, if it is only ever shown
  // after the program was given it.
  std::map<std::string, bool> is_data_;
};

}  // namespace coursekit
