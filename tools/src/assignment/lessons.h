// The short lessons in handouts/lessons, and the parts of a handout, that `coursekit hint` shows.
#pragma once

#include <string>
#include <vector>

#include "assignment/manifest.h"

namespace coursekit {

struct Lesson {
  std::string name;
  std::string markdown;
  std::vector<Code> codes{};  // the faults that its file asks to be shown for
  std::string example{};      // a whole program
  std::string typing{};
  std::string prints{};
};

// One that lacks its example or its output, or names no real code, is an Error.
std::vector<Lesson> read_lessons();

// The part of a handout's Markdown about one check: its function's own paragraphs, or else its
// stage. Empty if there is none.
std::string handout_part(const std::string& handout, const CheckId& check, int stage);

}  // namespace coursekit
