#include "screen/cursors.h"

namespace coursekit {
namespace {

constexpr size_t kLongestMessage = 400;

bool is_bare_number(std::string_view line) {
  return message_key(line).empty() && ranges::any_of(line, is_digit);
}

}  // namespace

Cursors::Cursors(const Screens& screens, size_t part)
    : want{screens.expected.output[part]},
      got{screens.actual.output[part]},
      messages(screens.messages),
      wording(screens.wording),
      own(screens.expected, screens.actual, part, screens.messages, screens.wording),
      solution_reads(reads_after(screens.expected, part)),
      reads(solution_reads && reads_after(screens.actual, part)),
      opening(part == 0 && reads && screens.strictness.whole_game && messages.has_fixed_opening()) {
}

bool Cursors::is_opposite() const {
  return !contains(want.text.substr(want.at), got.line()) &&
         (!messages.knows(got.line()) ||
          similarity(got.line().substr(0, kLongestMessage), want.line()) > 0.6);
}

bool Cursors::is_stray_number() const {
  const std::string_view line = got.line();
  return ranges::any_of(line, is_digit) && !messages.knows(line) &&
         trim(got.next_line()) == trim(want.line()) &&
         (!message_key(line).empty() || ranges::none_of(lines_of(want.text), is_bare_number));
}

bool Cursors::is_prompt(const Cursor& cursor) const {
  return reads && cursor.next_line().empty();
}

bool Cursors::replaces_empty_answer() const {
  const std::string_view line = got.line();
  if (want.text != "\n" || line != got.text || line.size() > kLongestMessage) return false;
  return !message_key(line).empty() && !has_own_words(line, wording);
}

bool Cursors::is_remark(std::string_view line) const {
  if (trim(line).empty() || line.size() > kLongestMessage || !file_named_in(line).empty() ||
      extra_lines >= kMostExtraLines)
    return false;
  return !replaces_empty_answer() && !messages.knows(line) &&
         !reversal(line, want.line(), messages.opposites) && has_no_extra_number(line);
}

bool Cursors::may_be_left_out(std::string_view wanted) const {
  if (want.done()) return false;
  const bool has_digits = ranges::any_of(wanted, is_digit);
  if (message_key(wanted).empty() && !has_digits) return true;  // an ornament
  return opening && !is_prompt(want) && (!has_digits || (in_own_words && keeps_numbers_of(wanted)));
}

bool Cursors::comes_after_remarks() const {
  Cursor ahead = got;
  for (int lines = 0; lines < kLongestRemark && is_remark(ahead.line()); ++lines) {
    ahead.at += ahead.line().size();
    ahead.skip_blank_lines();
  }
  return ahead.at > got.at && ahead.line() == want.line() && want.line() != want.next_line();
}

size_t Cursors::size_that_says(std::string_view wanted) const {
  const std::string_view line = got.line().substr(0, 50 * kLongestMessage);
  const std::string_view following = want.next_line();
  if (!following.empty() && line.size() > wanted.size()) {
    const size_t cut = best_prefix(line, wanted);
    if (cut > 0 && goes_on_with(line, cut, following) && says(line.substr(0, cut), wanted))
      return cut;
  }
  if (line.size() > wanted.size() + kLongestMessage) return 0;
  const std::string_view next = got.next_line();
  // A debugging line may happen to show the right numbers. It is not the expected line if that
  // very line comes next. Where the program prints on, it is no prompt if it has only numbers, or
  // if it is none of the messages and no read follows.
  const bool is_no_prompt =
      !next.empty() && (is_bare_number(line) || (!reads && !messages.knows(line)));
  if ((next == wanted && wanted != following) ||
      (solution_reads && following.empty() && is_no_prompt))
    return 0;
  if (!next.empty() && line.size() < wanted.size() &&
      next.size() < wanted.size() + kLongestMessage) {
    const std::string_view both(line.data(), next.data() + next.size() - line.data());
    if (similarity(both, wanted) > std::max(similarity(line, wanted), 0.85) && says(both, wanted)) {
      return both.size();
    }
  }
  return says(line, wanted) && keeps_numbers_of(wanted) && !comes_after_remarks() ? line.size() : 0;
}

bool Cursors::is_at_drawing() const {
  return messages.is_drawing(want.line()) || (after_drawing && messages.is_drawing(got.line()));
}

bool Cursors::has_no_extra_number(std::string_view line) const {
  if (own.worked_out(line).empty()) return true;
  if (message_key(line).empty()) return false;
  const bool asks =
      reads && trim(got.text.substr(line.data() + line.size() - got.text.data())).empty();
  if (opening || asks || messages.is_refusal(want.text)) return own.shows_only_known(line);
  std::vector<Numeral> beside = last_numbers;
  append(beside, numbers_in(trim(want.line()).empty() ? want.next_line() : want.line()));
  return own.shows_only(line, beside);
}

bool Cursors::says(std::string_view line, std::string_view wanted) const {
  return messages.says(line, wanted) && is_a_rewording(line, wanted, wording, messages) &&
         (message_key(line) == message_key(wanted) || own.shows_only_known(line));
}

bool Cursors::keeps_numbers_of(std::string_view wanted) const {
  if (!messages.is_seen_once(wanted)) return true;
  std::vector<Numeral> shown = numbers_in(got.text);
  return ranges::all_of(numbers_in(wanted), [&](const Numeral& number) {
    return take_number(shown, number, messages.tolerance);
  });
}

}  // namespace coursekit
