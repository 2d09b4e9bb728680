#include "screen/compare.h"

namespace coursekit {
namespace {

constexpr size_t kMostExtraLines = 60;  // between two reads; more is not a slip
constexpr int kLongestRemark = 6;       // lines; looking further ahead would make a flood slow
constexpr size_t kLongestMessage = 400;

// Reads the output between two typed values, a line at a time.
struct Cursor {
  std::string_view text;
  size_t at = 0;

  std::string_view line() const {
    const size_t end = text.find('\n', at);
    return text.substr(at, end == std::string_view::npos ? end : end + 1 - at);
  }
  std::string_view skip_blank_lines() {
    const size_t start = at;
    while (!done() && trim(line()).empty()) at += line().size();
    return text.substr(start, at - start);
  }
  // The line with text that follows this one.
  std::string_view next_line() const {
    Cursor ahead{text, at + line().size()};
    ahead.skip_blank_lines();
    return ahead.line();
  }
  bool done() const { return at == text.size(); }
};

// How much of `text` best stands for `line`, when a missing line break may have joined two.
size_t best_prefix(std::string_view text, std::string_view line) {
  const std::string wanted = trim(line);
  if (text.starts_with(wanted)) return wanted.size();
  const size_t half = wanted.size() / 2;
  if (text.size() < half) return 0;
  const std::vector<double> scores =
      prefix_similarities(text.substr(0, wanted.size() + half), wanted);
  const auto best =
      ranges::max_element(scores.begin() + static_cast<ptrdiff_t>(half), scores.end());
  return *best > 0 ? best - scores.begin() : 0;
}

class PartComparer {
 public:
  PartComparer(size_t part, const Screen& expected, const Screen& actual, const Messages& messages,
               Comparison& result)
      : part_(part),
        want_{expected.output[part]},
        got_{actual.output[part]},
        messages_(messages),
        result_(result) {}

  // False if the play differs here.
  bool compare(bool free_start, bool free_end) {
    for (bool start = true;; start = false) {
      skip_remarks_before_blank_lines();
      compare_blank_lines((start && free_start), free_end);
      if (want_.done() && got_.done()) return true;
      if (step()) continue;
      Deviation& wrong =
          result_.wrong.emplace_back(here(message_key(want_.line()), got_.line().size()));
      if (const auto words = messages_.reversal(got_.line(), want_.line()); words && is_opposite())
        wrong.finding = {.code = Code::kOppositeMeaning,
                         .facts = {.expected_text = LinePart{words->first},
                                   .actual_text = LinePart{words->second}}};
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

  bool is_remark(std::string_view line) const {
    return !trim(line).empty() && line.size() <= kLongestMessage && file_named_in(line).empty() &&
           extra_lines_ < kMostExtraLines && !messages_.knows(line) &&
           !messages_.reversal(line, want_.line());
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
      const std::string_view rest = line.substr(cut);
      if (cut > 0 && messages_.says(line.substr(0, cut), wanted) &&
          similarity(rest.substr(0, following.size()), following) > 0.6) {
        return cut;
      }
    }
    if (line.size() > wanted.size() + kLongestMessage) return 0;
    const std::string_view next = got_.next_line();
    if (!next.empty() && line.size() < wanted.size() &&
        next.size() < wanted.size() + kLongestMessage) {
      const std::string_view both(line.data(), next.data() + next.size() - line.data());
      if (similarity(both, wanted) > std::max(similarity(line, wanted), 0.85) &&
          messages_.says(both, wanted)) {
        return both.size();
      }
    }
    return messages_.says(line, wanted) && !comes_after_remarks() ? line.size() : 0;
  }

  // Accounts for one line on either side, or fails.
  bool step() {
    const std::string_view wanted = want_.line();
    const std::string_view line = got_.line();
    const std::string key = message_key(wanted);
    after_extra_line_ = false;
    size_t size = line.size();
    const bool same = messages_.is_close_enough(line, wanted);
    if (!same) size = want_.done() || got_.done() ? 0 : size_that_says(wanted);
    const bool ornament = !want_.done() && key.empty() && ranges::none_of(wanted, is_digit);
    if (size == 0 && is_remark(line)) {
      take_remark();
      after_extra_line_ = true;
      return true;
    }
    if (size == 0 && !ornament) return false;
    if (same) {
      result_.shown.insert(key);
    } else {
      Deviation slip = here(key, size);
      if (const std::string words = message_key(got_.text.substr(got_.at, size)); words != key)
        slip.own_words = words;
      // Extra lines just before a reworded message count as part of it, so they take its key.
      for (auto last = result_.slips.rbegin();
           !slip.own_words.empty() && last != result_.slips.rend() &&
           last->expected == slip.expected;
           ++last)
        last->key = key;
      result_.slips.push_back(slip);
    }
    want_.at += wanted.size();
    got_.at += size;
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
  Comparison& result_;
  size_t extra_lines_ = 0;
  bool after_extra_line_ = false;
};

// Extra lines just before wrong play are taken as the program's attempt at the expected line. They
// stop being slips, and the wrong play is reported at the first of them.
void fold_remarks_into_wrong(Comparison& result) {
  Deviation& wrong = result.wrong.back();
  while (!result.slips.empty()) {
    const Deviation& slip = result.slips.back();
    const bool just_before = slip.expected.part == wrong.expected.part &&
                             (slip.expected.offset == wrong.expected.offset || slip.empty_lines);
    if (!just_before) break;
    if (!slip.empty_lines) {
      wrong.actual = slip.actual;
      wrong.size = slip.size;
    }
    result.slips.pop_back();
  }
}

// A pause or a question after the end is one slip, whatever it prints first.
void add_read_after_end(const Screen& expected, const Screen& actual, Comparison& result) {
  const Place end = end_of(expected);
  Deviation read{"after the end", end, {end.part, actual.output.back().rfind('\n') + 1}};
  read.size = actual.output.back().size() - read.actual.offset;
  read.finding = {Code::kReadAfterEnd};
  std::erase_if(result.slips, [&](const Deviation& slip) { return slip.expected == end; });
  result.slips.push_back(read);
}

}  // namespace

void count_as_wrong(Comparison& comparison, const std::function<bool(Deviation&)>& test) {
  std::vector<Deviation> slips;
  for (Deviation& slip : comparison.slips) (test(slip) ? comparison.wrong : slips).push_back(slip);
  comparison.slips = slips;
  ranges::stable_sort(comparison.wrong, {}, &Deviation::actual);
}

Comparison compare_play(const Screen& expected, const Screen& actual, const Messages& messages,
                        Strictness strictness) {
  Comparison result;
  const bool free = strictness.free_edges;
  const size_t last = std::min(expected.typed.size(), actual.typed.size());
  for (size_t part = 0; part <= last; ++part) {
    if (!PartComparer(part, expected, actual, messages, result)
             .compare(free && part == 0, free && part == expected.typed.size())) {
      fold_remarks_into_wrong(result);
    }
  }
  const bool same_reads =
      expected.typed.size() == actual.typed.size() && expected.waiting == actual.waiting;
  const bool last_part_right = result.wrong.empty() || result.wrong.back().expected.part != last;
  if (!same_reads && last_part_right && strictness.whole_game && actual.waiting &&
      expected.typed.size() == actual.typed.size()) {
    add_read_after_end(expected, actual, result);
  } else if (!same_reads && last_part_right) {
    const auto last_line = [&](const Screen& screen) {
      return Place{last, screen.output[last].rfind('\n') + 1};
    };
    result.wrong.push_back({"input", last_line(expected), last_line(actual)});
  }
  if (strictness.exact) count_as_wrong(result, [](Deviation&) { return true; });
  return result;
}

std::set<std::string> keys_on(const Screen& screen) {
  std::set<std::string> keys;
  for (const std::string& part : screen.output) {
    for (const std::string& line : lines_of(part)) {
      if (!trim(line).empty()) keys.insert(message_key(line));
    }
  }
  return keys;
}

}  // namespace coursekit
