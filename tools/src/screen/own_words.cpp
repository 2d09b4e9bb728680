#include "screen/own_words.h"

namespace coursekit {

std::vector<Numeral> OwnWords::worked_out(std::string_view line) const {
  std::vector<Numeral> numbers = numbers_in(line);
  for (const std::string& piece : wording_.with_digits) {
    for (size_t at = line.find(piece); at != std::string_view::npos && !numbers.empty();
         at = line.find(piece, at + 1)) {
      std::erase_if(numbers, [&](const Numeral& number) {
        return number.at >= at && number.at < at + piece.size();
      });
    }
  }
  return numbers;
}

bool OwnWords::shows_only(std::string_view line, const std::vector<Numeral>& allowed) const {
  return ranges::all_of(worked_out(line), [&](const Numeral& seen) {
    return ranges::any_of(
        allowed, [&](const Numeral& one) { return agree(seen, one, messages_.tolerance); });
  });
}

size_t OwnWords::question() const {
  size_t part = part_ == 0 ? 0 : part_ - 1;
  while (part > 0 &&
         (messages_.is_refusal(expected_.output[part]) ||
          ranges::all_of(lines_of(expected_.output[part]), [&](const std::string& line) {
            return messages_.results_in(line).empty();
          })))
    --part;
  return part;
}

bool OwnWords::shows_only_known(std::string_view line) const {
  if (worked_out(line).empty()) return true;
  std::vector<Numeral> known = messages_.fixed_numbers();
  for (size_t part = question(); part <= part_; ++part) {
    append(known, numbers_in(expected_.output[part]));
    if (part > 0) append(known, numbers_in(expected_.typed[part - 1]));
  }
  return shows_only(line, known);
}

bool OwnWords::repeats_prompt(std::string_view line) const {
  const std::string text = trim(line);
  if (text.empty() || !reads_after(expected_, part_)) return false;
  const std::string due = trim(prompt_of(expected_, part_));
  if (text == due) return messages_.is_prompt(due);  // and not an answer before the input ends
  // Once the game has moved on, the same prompt with other numbers is out of date.
  if (part_ == 0 || message_key(text) == message_key(due)) return false;
  const bool refused = messages_.refusals.empty() ? messages_.results_in(due).empty()
                                                  : messages_.is_refusal(expected_.output[part_]);
  for (size_t part = question(); refused && part < part_; ++part) {
    if (!messages_.is_refusal(text) && text == trim(prompt_of(actual_, part))) return true;
  }
  return false;
}

Screen without_refusals(const Screen& screen, const Messages& messages) {
  Screen accepted{{screen.output.front()}, {}, screen.waiting};
  for (size_t part = 1; part < screen.output.size(); ++part) {
    if (messages.is_refusal(screen.output[part])) continue;
    accepted.type(screen.typed[part - 1]);
    accepted.print(screen.output[part]);
  }
  return accepted;
}

bool shows_a_result(std::string_view actual, std::string_view expected, const Messages& messages,
                    std::string_view except) {
  const Strings shown = lines_of(actual);
  return ranges::any_of(lines_of(expected), [&](const std::string& wanted) {
    std::vector<Numeral> results = messages.results_in(wanted);
    for (const Numeral& number : numbers_in(except)) take_number(results, number, {});
    return !results.empty() && ranges::any_of(shown, [&](const std::string& line) {
      return messages.says(line, wanted);
    });
  });
}

}  // namespace coursekit
