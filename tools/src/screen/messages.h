// The messages of an assignment, learnt from its recorded screens. They tell a slip of wording
// from a wrong move.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "screen/screen.h"

namespace coursekit {

// What stays the same each time a message is shown: its letters, in lower case.
std::string message_key(std::string_view line);

class Messages {
 public:
  void learn(const Screen& screen);

  // The line has the expected one's numbers, and is nearer to it than to any other message.
  bool says(std::string_view line, std::string_view expected) const;
  // The line is plainly one of the messages, and no remark of the student's own.
  bool knows(std::string_view line) const;

 private:
  struct Message {
    size_t numbers = 0;
    std::string marks;  // the punctuation of the first line seen
    char tally = '\0';  // a mark whose count varies, as in a bar chart: that count is a number too
  };

  std::map<std::string, Message> messages_;
};

}  // namespace coursekit
