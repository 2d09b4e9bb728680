#include "screen/compare_part.h"

#include "screen/line_breaks.h"
#include "screen/own_words.h"

namespace coursekit {
namespace {

constexpr size_t kMostExtraLines = 60;  // between two reads; more is not a slip
constexpr int kLongestRemark = 6;       // lines; looking further ahead would make a flood slow
constexpr size_t kLongestMessage = 400;

class PartComparer {
 public:
  PartComparer(const Screens& screens, size_t part, Comparison& result)
      : part_(part),
        want_{screens.expected.output[part]},
        got_{screens.actual.output[part]},
        messages_(screens.messages),
        wording_(screens.wording),
        own_(screens.expected, screens.actual, part, screens.messages, screens.wording),
        result_(result),
        reads_(reads_after(screens.expected, part) && reads_after(screens.actual, part)),
        opening_(part == 0 && reads_ && screens.strictness.whole_game &&
                 messages_.has_fixed_opening()) {}

  // False if the play differs here.
  bool compare(bool free_start, bool free_end) {
    for (bool start = true;; start = false) {
      skip_remarks_before_blank_lines();
      compare_blank_lines((start && free_start), free_end);
      if (want_.done() && got_.done()) return true;
      if (step()) continue;
      if (blank_row_ && is_at_drawing()) {
        std::erase_if(result_.slips,
                      [&](const Deviation& slip) { return slip.actual >= blank_row_->actual; });
        result_.wrong.push_back(*blank_row_);
        return false;
      }
      Deviation& wrong =
          result_.wrong.emplace_back(here(message_key(want_.line()), got_.line().size()));
      if (const auto words = reversal(got_.line(), want_.line(), messages_.opposites);
          words && is_opposite())
        wrong.finding = {.code = Code::kOppositeMeaning,
                         .facts = {.expected_text = LinePart{words->first},
                                   .actual_text = LinePart{words->second}}};
      if (!wrong.finding && is_stray_number()) wrong.finding = {Code::kExtraLine};
      note_lines_shown_later();
      return false;
    }
  }

 private:
  Deviation here(const std::string& key, size_t size) const {
    return {key, {part_, want_.at}, {part_, got_.at}, size};
  }

  // The line reverses the expected one, and is not simply another message.
  bool is_opposite() const {
    return !contains(want_.text.substr(want_.at), got_.line()) &&
           (!messages_.knows(got_.line()) ||
            similarity(got_.line().substr(0, kLongestMessage), want_.line()) > 0.6);
  }

  // The line would be a remark but for its numbers, as a debugging line is: what is expected
  // follows it.
  bool is_stray_number() const {
    const std::string_view line = got_.line();
    const auto is_bare = [](const std::string& one) {
      return message_key(one).empty() && ranges::any_of(one, is_digit);
    };
    return ranges::any_of(line, is_digit) && !messages_.knows(line) &&
           trim(got_.next_line()) == trim(want_.line()) &&
           (!message_key(line).empty() || ranges::none_of(lines_of(want_.text), is_bare));
  }

  bool is_prompt(const Cursor& cursor) const { return reads_ && cursor.next_line().empty(); }

  // A remark may name the numbers of the lines beside it. One that greets the user, or asks for an
  // answer, may name any that are known.
  bool has_no_extra_number(std::string_view line) const {
    if (own_.worked_out(line).empty()) return true;
    if (message_key(line).empty()) return false;
    const bool asks =
        reads_ && trim(got_.text.substr(line.data() + line.size() - got_.text.data())).empty();
    if (opening_ || asks || messages_.is_refusal(want_.text)) return own_.shows_only_known(line);
    std::vector<Numeral> beside = last_numbers_;
    append(beside, numbers_in(trim(want_.line()).empty() ? want_.next_line() : want_.line()));
    return own_.shows_only(line, beside);
  }

  // `line` is a part of the actual text.
  bool is_remark(std::string_view line) const {
    if (trim(line).empty() || line.size() > kLongestMessage || !file_named_in(line).empty() ||
        extra_lines_ >= kMostExtraLines)
      return false;
    return !messages_.knows(line) && !reversal(line, want_.line(), messages_.opposites) &&
           has_no_extra_number(line);
  }

  bool says(std::string_view line, std::string_view wanted) const {
    return messages_.says(line, wanted) && is_a_rewording(line, wanted, wording_, messages_) &&
           (message_key(line) == message_key(wanted) || own_.shows_only_known(line));
  }

  // Whether the numbers of a line that was recorded only once are all somewhere in the actual text.
  bool keeps_numbers_of(std::string_view wanted) const {
    if (!messages_.is_seen_once(wanted)) return true;
    std::vector<Numeral> shown = numbers_in(got_.text);
    return ranges::all_of(numbers_in(wanted), [&](const Numeral& number) {
      return take_number(shown, number, messages_.tolerance);
    });
  }

  // A greeting that is the same in every game shows nothing of the play, apart from its numbers.
  bool may_be_left_out(std::string_view wanted) const {
    if (want_.done()) return false;
    const bool has_digits = ranges::any_of(wanted, is_digit);
    if (message_key(wanted).empty() && !has_digits) return true;  // an ornament
    return opening_ && !is_prompt(want_) &&
           (!has_digits || (in_own_words_ && keeps_numbers_of(wanted)));
  }

  // One line in the student's own words may give the results of several, or a result and a prompt.
  bool take_from_line_before(std::string_view wanted) {
    const std::vector<Numeral> results = messages_.results_in(wanted);
    if (results.empty())
      return result_was_last_ && got_.done() && !want_.done() && is_prompt(want_) &&
             !messages_.is_refusal(wanted);
    std::vector<Numeral> left = spare_;
    if (message_key(got_.line()) == message_key(wanted) ||
        !ranges::all_of(results, [&](const Numeral& number) {
          return take_number(left, number, messages_.tolerance);
        }))
      return false;
    spare_ = left;
    return true;
  }

  // Both go on with the same words, which are divided into lines in another way.
  bool take_regrouped_lines() {
    const auto sizes = sizes_of_same_words(want_, got_);
    if (!sizes) return false;
    result_.slips.push_back(here(message_key(want_.line()), sizes->second));
    want_.at += sizes->first;
    got_.at += sizes->second;
    spare_.clear();
    return true;
  }

  // Records a remark, which is an extra line that is none of the assignment's messages. If it
  // directly follows another remark or a reworded message, it shares that key and counts once.
  void take_remark() {
    Deviation slip = here("extra " + message_key(got_.line()), got_.line().size());
    slip.finding = {Code::kExtraLine};
    if (!result_.slips.empty()) {
      const Deviation& last = result_.slips.back();
      if (last.actual.part == part_ && last.actual.offset + last.size == got_.at &&
          (last.finding || !last.own_words.empty()))
        slip.key = last.key;
    }
    result_.slips.push_back(slip);
    got_.at += slip.size;
    ++extra_lines_;
  }

  // If empty lines are expected but extra lines come first, this takes the extra lines now.
  // Otherwise the empty lines that follow them would be reported as missing.
  void skip_remarks_before_blank_lines() {
    if (want_.done() || !trim(want_.line()).empty()) return;
    Cursor ahead = got_;
    for (int lines = 0; lines < kLongestRemark && is_remark(ahead.line()); ++lines)
      ahead.at += ahead.line().size();
    if (ahead.done() || !trim(ahead.line()).empty() || ahead.next_line() != want_.next_line())
      return;
    while (got_.at < ahead.at) take_remark();
  }

  // Whether the expected line comes exactly, after nothing but remarks.
  bool comes_after_remarks() const {
    Cursor ahead = got_;
    for (int lines = 0; lines < kLongestRemark && is_remark(ahead.line()); ++lines) {
      ahead.at += ahead.line().size();
      ahead.skip_blank_lines();
    }
    return ahead.at > got_.at && ahead.line() == want_.line() && want_.line() != want_.next_line();
  }

  void compare_blank_lines(bool free_start, bool free_end) {
    Deviation slip = here("", 0);
    if (!blank_row_ && !got_.done() && trim(got_.line()).empty() &&
        messages_.is_drawing(want_.line()))
      blank_row_ = here("", got_.line().size());
    const std::string_view wanted = want_.skip_blank_lines();
    const std::string_view seen = got_.skip_blank_lines();
    const bool at_free_edge = free_start || (free_end && want_.done());
    if (wanted == seen || (at_free_edge && seen.find_first_not_of('\n') == std::string_view::npos))
      return;
    // Blank lines around a line that is missing or extra are part of that one fault.
    if (want_.done() != got_.done() || after_extra_line_) return;
    size_t same = 0;
    while (same < wanted.size() && same < seen.size() && wanted[same] == seen[same]) ++same;
    slip.key = "empty lines before " + message_key(want_.line());
    slip.expected.offset += same;
    slip.actual.offset += same;
    slip.size = seen.size() - same;
    slip.empty_lines = true;
    result_.slips.push_back(slip);
  }

  // How many bytes of the actual text stand for the expected line, or 0 if none do. They may be one
  // line, the start of two lines that were joined, or two lines that should be one.
  size_t size_that_says(std::string_view wanted) const {
    const std::string_view line = got_.line().substr(0, 50 * kLongestMessage);
    const std::string_view following = want_.next_line();
    if (!following.empty() && line.size() > wanted.size()) {
      const size_t cut = best_prefix(line, wanted);
      if (cut > 0 && goes_on_with(line, cut, following) && says(line.substr(0, cut), wanted))
        return cut;
    }
    if (line.size() > wanted.size() + kLongestMessage) return 0;
    const std::string_view next = got_.next_line();
    // A debugging line may happen to show the right numbers. It is not the expected line if that
    // very line comes next, nor a prompt if it has only numbers and the program goes on.
    const bool is_bare = message_key(line).empty() && ranges::any_of(line, is_digit);
    if ((next == wanted && wanted != following) || (is_bare && is_prompt(want_) && !next.empty()))
      return 0;
    if (!next.empty() && line.size() < wanted.size() &&
        next.size() < wanted.size() + kLongestMessage) {
      const std::string_view both(line.data(), next.data() + next.size() - line.data());
      if (similarity(both, wanted) > std::max(similarity(line, wanted), 0.85) &&
          says(both, wanted)) {
        return both.size();
      }
    }
    return says(line, wanted) && keeps_numbers_of(wanted) && !comes_after_remarks() ? line.size()
                                                                                    : 0;
  }

  // The next `size` bytes of the actual text stand for the expected line, but are not just that.
  void take_slip(size_t size) {
    const std::string_view wanted = want_.line();
    const std::string_view text = got_.text.substr(got_.at, size);
    Deviation slip = here(message_key(wanted), size);
    if (const std::string key = message_key(text); key != slip.key) {
      const std::string written = written_part(text, wording_);
      slip.own_words = written.empty() ? key : written;
    }
    // Extra lines just before a reworded message count as part of it, so they take its key.
    for (auto last = result_.slips.rbegin();
         !slip.own_words.empty() && last != result_.slips.rend() && last->expected == slip.expected;
         ++last)
      last->key = slip.key;
    result_.slips.push_back(slip);
    if (size > 0) {
      spare_ = slip.own_words.empty() ? std::vector<Numeral>{} : own_.worked_out(text);
      const std::vector<Numeral> results = messages_.results_in(wanted);
      for (const Numeral& number : results) take_number(spare_, number, messages_.tolerance);
      result_was_last_ = !slip.own_words.empty() && !results.empty() && !text.ends_with('\n');
      in_own_words_ = in_own_words_ || !slip.own_words.empty();
    }
    advance(size);
  }

  void take_exact_line(size_t size) {
    result_.shown.insert(message_key(want_.line()));
    spare_.clear();
    result_was_last_ = false;
    advance(size);
  }

  void advance(size_t size) {
    if (ranges::any_of(want_.line(), is_digit)) last_numbers_ = numbers_in(want_.line());
    after_drawing_ = messages_.is_drawing(want_.line());
    want_.at += want_.line().size();
    got_.at += size;
  }

  // A stray rule of dashes is no row, unless it goes on from a picture.
  bool is_at_drawing() const {
    return messages_.is_drawing(want_.line()) ||
           (after_drawing_ && messages_.is_drawing(got_.line()));
  }

  // The spaces in front of a row are part of the picture. Those after it cannot be seen.
  bool take_row_of_drawing() {
    const std::string_view line = got_.line();
    if (!messages_.is_drawing(line) && is_remark(line)) {
      take_remark();
      after_extra_line_ = true;
      return true;
    }
    const auto seen_part = [](std::string_view row) {
      return row.substr(0, row.find_last_not_of(" \t\r\n") + 1);
    };
    if (seen_part(line) != seen_part(want_.line())) return false;
    take_slip(line.size());
    return true;
  }

  // The prompt is right, and the program then asks the same again before it reads.
  bool take_repeated_prompt() {
    const std::string_view wanted = want_.line();
    if (wanted.empty() || !is_prompt(want_) || !got_.line().starts_with(wanted)) return false;
    const std::string_view after = got_.text.substr(got_.at + wanted.size());
    if (!own_.repeats_prompt(after)) return false;
    take_exact_line(after.starts_with('\n') ? wanted.size() + 1 : wanted.size());
    after_extra_line_ = true;
    return true;
  }

  // The expected line is not needed, and the actual one belongs further on.
  bool take_line_left_out() {
    const std::string_view wanted = want_.line();
    const auto comes_later = [&] {
      return is_prompt(got_) || contains(want_.text.substr(want_.at + wanted.size()), got_.line());
    };
    if (!take_from_line_before(wanted) && !(may_be_left_out(wanted) && comes_later())) return false;
    take_slip(0);
    return true;
  }

  bool take_reworded_line() {
    const size_t size = want_.done() || got_.done() ? 0 : size_that_says(want_.line());
    if (size > 0) take_slip(size);
    return size > 0;
  }

  bool take_extra_line() {
    const bool asks_again =
        want_.done() && extra_lines_ < kMostExtraLines && own_.repeats_prompt(got_.line());
    if (!is_remark(got_.line()) && !asks_again) return false;
    in_own_words_ = in_own_words_ || !message_key(got_.line()).empty();
    take_remark();
    after_extra_line_ = true;
    return true;
  }

  // Accounts for one line on either side, or fails. The likeliest reading is tried first.
  bool step() {
    after_extra_line_ = false;
    if (messages_.is_close_enough(got_.line(), want_.line())) {
      take_exact_line(got_.line().size());
      return true;
    }
    if (is_at_drawing()) return take_row_of_drawing();
    if (take_repeated_prompt() || take_line_left_out() || take_reworded_line() ||
        take_regrouped_lines() || take_extra_line())
      return true;
    if (!may_be_left_out(want_.line())) return false;
    take_slip(0);
    return true;
  }

  void note_lines_shown_later() {
    for (; !want_.done(); want_.skip_blank_lines()) {
      if (contains(got_.text.substr(got_.at), want_.line()))
        result_.shown.insert(message_key(want_.line()));
      want_.at += want_.line().size();
    }
  }

  size_t part_;
  Cursor want_;
  Cursor got_;
  const Messages& messages_;
  const Wording& wording_;
  OwnWords own_;
  Comparison& result_;
  bool reads_;    // both programs read at the end of this part
  bool opening_;  // it is the greeting and the first prompt
  bool in_own_words_ = false;
  std::vector<Numeral> last_numbers_;  // of the last expected line that had any
  std::vector<Numeral> spare_;         // what the last line showed beyond its own results
  bool result_was_last_ = false;       // that line had results in other words, and no line break
  size_t extra_lines_ = 0;
  bool after_extra_line_ = false;
  // The first empty line in place of a row. If the picture goes wrong, it has done so there.
  std::optional<Deviation> blank_row_;
  bool after_drawing_ = false;  // the last expected line was a row of one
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
