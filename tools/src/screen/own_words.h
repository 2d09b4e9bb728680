// What a line in the student's own words may show, between two reads. It may bring no new number.
#pragma once

#include <string_view>
#include <vector>

#include "screen/messages.h"
#include "screen/wording.h"

namespace coursekit {

class OwnWords {
 public:
  OwnWords(const Screen& expected, const Screen& actual, size_t part, const Messages& messages,
           const Wording& wording)
      : expected_(expected), actual_(actual), part_(part), messages_(messages), wording_(wording) {}

  // The line's numbers, but for those that are wording.
  std::vector<Numeral> worked_out(std::string_view line) const;
  // Each of those is one of these.
  bool shows_only(std::string_view line, const std::vector<Numeral>& allowed) const;
  // Each of those is known here: the solution shows it now, or did when it put the question that is
  // being answered, or it is that answer, or a limit that some message names.
  bool shows_only_known(std::string_view line) const;
  // It is the prompt that is due, or that of the question which is being answered.
  bool repeats_prompt(std::string_view line) const;

 private:
  // The part that put the question. Only refusals have come since.
  size_t question() const;

  const Screen& expected_;
  const Screen& actual_;
  size_t part_;
  const Messages& messages_;
  const Wording& wording_;
};

// The screen as it would be if the answers that are refused had not been typed.
Screen without_refusals(const Screen& screen, const Messages& messages);

// Whether the actual text shows rightly at least one of the expected text's lines that have
// results. A line whose only result is the number in `except` does not count.
bool shows_a_result(std::string_view actual, std::string_view expected, const Messages& messages,
                    std::string_view except);

}  // namespace coursekit
