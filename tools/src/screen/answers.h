// Which of a game's answers are right, even after one that is wrong.
#pragma once

#include "screen/messages.h"
#include "screen/wording.h"

namespace coursekit {

struct ScreenPair {
  const Screen* expected;
  const Screen* actual;
};

struct AnswerCount {
  size_t right = 0;
  size_t all = 0;
};

// An answer is a message, other than a prompt, that has a result or that some of the runs do not
// show. It is right only if it is right wherever it is due. With `exact`, no other words will do.
AnswerCount count_answers(const std::vector<ScreenPair>& runs, const Messages& messages,
                          const Wording& wording, bool exact);

}  // namespace coursekit
