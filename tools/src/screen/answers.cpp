#include "screen/answers.h"

#include "screen/compare.h"

namespace coursekit {
namespace {

// Those between two reads that have any text, without the prompt for the next read.
Strings lines_in(const Screen& screen, size_t part) {
  Strings lines = part < screen.output.size() ? lines_of(screen.output[part]) : Strings{};
  std::erase_if(lines, [](const std::string& line) {
    return message_key(line).empty() && ranges::none_of(line, is_digit);
  });
  return lines;
}

std::ptrdiff_t numbers_on(const Strings& lines) {
  return std::ssize(numbers_in(join(lines, "\n")));
}

}  // namespace

AnswerCount count_answers(const std::vector<ScreenPair>& runs, const Messages& messages,
                          const Wording& wording, bool exact) {
  const auto is_answer = [&](const std::string& line) {
    return !messages.results_in(line).empty() || ranges::any_of(runs, [&](const ScreenPair& run) {
      return !run.expected->waiting && !keys_on(*run.expected).contains(message_key(line));
    });
  };
  std::map<std::string, bool> is_right;
  for (const ScreenPair& run : runs) {
    for (size_t part = 0; part < run.expected->output.size(); ++part) {
      Strings wanted = lines_in(*run.expected, part);
      const Strings shown = lines_in(*run.actual, part);
      // A program that prints several tries at an answer has not given it.
      const bool hedges = shown.size() > wanted.size() && numbers_on(shown) > numbers_on(wanted);
      if (reads_after(*run.expected, part) && !wanted.empty() &&
          !run.expected->output[part].ends_with('\n'))
        wanted.pop_back();
      auto next = shown.begin();
      for (const std::string& line : wanted) {
        if (!is_answer(line)) continue;
        const auto found = std::find_if(next, shown.end(), [&](const std::string& one) {
          const bool is_same_message = message_key(one) == message_key(line);
          return messages.is_close_enough(one, line) ||
                 (!exact && (is_same_message || !hedges) && messages.says(one, line) &&
                  is_a_rewording(one, line, wording, messages));
        });
        const bool is_repeated =
            ranges::count(shown, message_key(line), message_key) >
            ranges::count(lines_in(*run.expected, part), message_key(line), message_key);
        is_right.try_emplace(message_key(line), true).first->second &=
            found != shown.end() && !is_repeated;
        if (found != shown.end()) next = found + 1;
      }
    }
  }
  return {static_cast<size_t>(
              ranges::count_if(is_right, [](const auto& answer) { return answer.second; })),
          is_right.size()};
}

}  // namespace coursekit
