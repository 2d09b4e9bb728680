#include "screen/compare_part.h"

#include "screen/cursors.h"

namespace coursekit {
namespace {

class PartComparer {
 public:
  PartComparer(const Screens& screens, size_t part, Comparison& result)
      : part_(part), now_(screens, part), result_(result) {}

  // False if the play differs here.
  bool compare(bool free_start, bool free_end) {
    for (bool start = true;; start = false) {
      skip_remarks_before_blank_lines();
      compare_blank_lines((start && free_start), free_end);
      if (now_.want.done() && now_.got.done()) return true;
      if (step()) continue;
      if (blank_row_ && now_.is_at_drawing()) {
        std::erase_if(result_.slips,
                      [&](const Deviation& slip) { return slip.actual >= blank_row_->actual; });
        result_.wrong.push_back(*blank_row_);
        return false;
      }
      Deviation& wrong =
          result_.wrong.emplace_back(here(message_key(now_.want.line()), now_.got.line().size()));
      if (const auto words = reversal(now_.got.line(), now_.want.line(), now_.messages.opposites);
          words && now_.is_opposite())
        wrong.finding = {.code = Code::kOppositeMeaning,
                         .facts = {.expected_text = LinePart{words->first},
                                   .actual_text = LinePart{words->second}}};
      if (!wrong.finding && now_.is_stray_number()) wrong.finding = {Code::kExtraLine};
      if (now_.replaces_empty_answer()) wrong.finding = {Code::kWrongLine};
      note_lines_shown_later();
      return false;
    }
  }

 private:
  Deviation here(const std::string& key, size_t size) const {
    return {key, {part_, now_.want.at}, {part_, now_.got.at}, size};
  }

  // One line in the student's own words may give the results of several, or a result and a prompt.
  bool take_from_line_before(std::string_view wanted) {
    const std::vector<Numeral> results = now_.messages.results_in(wanted);
    if (results.empty())
      return result_was_last_ && now_.got.done() && !now_.want.done() &&
             now_.is_prompt(now_.want) && !now_.messages.is_refusal(wanted);
    std::vector<Numeral> left = spare_;
    if (message_key(now_.got.line()) == message_key(wanted) ||
        !ranges::all_of(results, [&](const Numeral& number) {
          return take_number(left, number, now_.messages.tolerance);
        }))
      return false;
    spare_ = left;
    return true;
  }

  // Both go on with the same words, which are divided into lines in another way.
  bool take_regrouped_lines() {
    const auto sizes = sizes_of_same_words(now_.want, now_.got);
    if (!sizes) return false;
    result_.slips.push_back(here(message_key(now_.want.line()), sizes->second));
    now_.want.at += sizes->first;
    now_.got.at += sizes->second;
    spare_.clear();
    return true;
  }

  // Records a remark, which is an extra line that is none of the assignment's messages. If it
  // directly follows another remark or a reworded message, it shares that key and counts once.
  void take_remark() {
    Deviation slip = here("extra " + message_key(now_.got.line()), now_.got.line().size());
    slip.finding = {Code::kExtraLine};
    if (!result_.slips.empty()) {
      const Deviation& last = result_.slips.back();
      if (last.actual.part == part_ && last.actual.offset + last.size == now_.got.at &&
          (last.finding || !last.own_words.empty()))
        slip.key = last.key;
    }
    result_.slips.push_back(slip);
    now_.got.at += slip.size;
    ++now_.extra_lines;
  }

  // If empty lines are expected but extra lines come first, this takes the extra lines now.
  // Otherwise the empty lines that follow them would be reported as missing.
  void skip_remarks_before_blank_lines() {
    if (now_.want.done() || !trim(now_.want.line()).empty()) return;
    Cursor ahead = now_.got;
    for (int lines = 0; lines < kLongestRemark && now_.is_remark(ahead.line()); ++lines)
      ahead.at += ahead.line().size();
    if (ahead.done() || !trim(ahead.line()).empty() || ahead.next_line() != now_.want.next_line())
      return;
    while (now_.got.at < ahead.at) take_remark();
  }

  void compare_blank_lines(bool free_start, bool free_end) {
    Deviation slip = here("", 0);
    if (!blank_row_ && !now_.got.done() && trim(now_.got.line()).empty() &&
        now_.messages.is_drawing(now_.want.line()))
      blank_row_ = here("", now_.got.line().size());
    const std::string_view wanted = now_.want.skip_blank_lines();
    const std::string_view seen = now_.got.skip_blank_lines();
    const bool at_free_edge = free_start || (free_end && now_.want.done());
    if (wanted == seen || (at_free_edge && seen.find_first_not_of('\n') == std::string_view::npos))
      return;
    // Blank lines around a line that is missing or extra are part of that one fault.
    if (now_.want.done() != now_.got.done() || after_extra_line_) return;
    size_t same = 0;
    while (same < wanted.size() && same < seen.size() && wanted[same] == seen[same]) ++same;
    slip.key = "empty lines before " + message_key(now_.want.line());
    slip.expected.offset += same;
    slip.actual.offset += same;
    slip.size = seen.size() - same;
    slip.empty_lines = true;
    result_.slips.push_back(slip);
  }

  // The next `size` bytes of the actual text stand for the expected line, but are not just that.
  void take_slip(size_t size) {
    const std::string_view wanted = now_.want.line();
    const std::string_view text = now_.got.text.substr(now_.got.at, size);
    Deviation slip = here(message_key(wanted), size);
    if (const std::string key = message_key(text); key != slip.key) {
      const std::string written = written_part(text, now_.wording);
      slip.own_words = written.empty() ? key : written;
    }
    // Extra lines just before a reworded message count as part of it, so they take its key.
    for (auto last = result_.slips.rbegin();
         !slip.own_words.empty() && last != result_.slips.rend() && last->expected == slip.expected;
         ++last)
      last->key = slip.key;
    result_.slips.push_back(slip);
    if (size > 0) {
      spare_ = slip.own_words.empty() ? std::vector<Numeral>{} : now_.own.worked_out(text);
      const std::vector<Numeral> results = now_.messages.results_in(wanted);
      for (const Numeral& number : results) take_number(spare_, number, now_.messages.tolerance);
      result_was_last_ = !slip.own_words.empty() && !results.empty() && !text.ends_with('\n');
      now_.in_own_words = now_.in_own_words || !slip.own_words.empty();
    }
    advance(size);
  }

  void take_exact_line(size_t size) {
    result_.shown.insert(message_key(now_.want.line()));
    spare_.clear();
    result_was_last_ = false;
    advance(size);
  }

  void advance(size_t size) {
    if (ranges::any_of(now_.want.line(), is_digit))
      now_.last_numbers = numbers_in(now_.want.line());
    now_.after_drawing = now_.messages.is_drawing(now_.want.line());
    now_.want.at += now_.want.line().size();
    now_.got.at += size;
  }

  // The spaces in front of a row are part of the picture. Those after it cannot be seen.
  bool take_row_of_drawing() {
    const std::string_view line = now_.got.line();
    if (!now_.messages.is_drawing(line) && now_.is_remark(line)) {
      take_remark();
      after_extra_line_ = true;
      return true;
    }
    const auto seen_part = [](std::string_view row) {
      return row.substr(0, row.find_last_not_of(" \t\r\n") + 1);
    };
    if (seen_part(line) != seen_part(now_.want.line())) return false;
    take_slip(line.size());
    return true;
  }

  // The prompt is right, and the program then asks the same again before it reads.
  bool take_repeated_prompt() {
    const std::string_view wanted = now_.want.line();
    if (wanted.empty() || !now_.is_prompt(now_.want) || !now_.got.line().starts_with(wanted))
      return false;
    const std::string_view after = now_.got.text.substr(now_.got.at + wanted.size());
    if (!now_.own.repeats_prompt(after)) return false;
    take_exact_line(after.starts_with('\n') ? wanted.size() + 1 : wanted.size());
    after_extra_line_ = true;
    return true;
  }

  // The expected line is not needed, and the actual one belongs further on.
  bool take_line_left_out() {
    const std::string_view wanted = now_.want.line();
    const auto comes_later = [&] {
      return now_.is_prompt(now_.got) ||
             contains(now_.want.text.substr(now_.want.at + wanted.size()), now_.got.line());
    };
    if (!take_from_line_before(wanted) && !(now_.may_be_left_out(wanted) && comes_later()))
      return false;
    take_slip(0);
    return true;
  }

  bool take_reworded_line() {
    const size_t size =
        now_.want.done() || now_.got.done() ? 0 : now_.size_that_says(now_.want.line());
    if (size > 0) take_slip(size);
    return size > 0;
  }

  bool take_extra_line() {
    const bool asks_again = now_.want.done() && now_.extra_lines < kMostExtraLines &&
                            now_.own.repeats_prompt(now_.got.line());
    if (!now_.is_remark(now_.got.line()) && !asks_again) return false;
    now_.in_own_words = now_.in_own_words || !message_key(now_.got.line()).empty();
    take_remark();
    after_extra_line_ = true;
    return true;
  }

  // Accounts for one line on either side, or fails. The likeliest reading is tried first.
  bool step() {
    after_extra_line_ = false;
    if (now_.messages.is_close_enough(now_.got.line(), now_.want.line())) {
      take_exact_line(now_.got.line().size());
      return true;
    }
    if (now_.is_at_drawing()) return take_row_of_drawing();
    if (take_repeated_prompt() || take_line_left_out() || take_reworded_line() ||
        take_regrouped_lines() || take_extra_line())
      return true;
    if (!now_.may_be_left_out(now_.want.line())) return false;
    take_slip(0);
    return true;
  }

  void note_lines_shown_later() {
    for (; !now_.want.done(); now_.want.skip_blank_lines()) {
      if (contains(now_.got.text.substr(now_.got.at), now_.want.line()))
        result_.shown.insert(message_key(now_.want.line()));
      now_.want.at += now_.want.line().size();
    }
  }

  size_t part_;
  Cursors now_;
  Comparison& result_;
  std::vector<Numeral> spare_;    // what the last line showed beyond its own results
  bool result_was_last_ = false;  // that line had results in other words, and no line break
  bool after_extra_line_ = false;
  // The first empty line in place of a row. If the picture goes wrong, it has done so there.
  std::optional<Deviation> blank_row_;
};

}  // namespace

bool compare_part(const Screens& screens, size_t part, Comparison& result) {
  if (screens.expected.output[part] == screens.actual.output[part]) {
    result.shown.merge(keys_in(screens.expected.output[part]));
    return true;
  }
  const bool free = screens.strictness.free_edges;
  return PartComparer(screens, part, result)
      .compare(free && part == 0, free && part == screens.expected.typed.size());
}

}  // namespace coursekit
