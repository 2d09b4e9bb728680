#include "screen/compare.h"

namespace coursekit {
namespace {

constexpr size_t kMostExtraLines = 60;  // between two reads; more is not a slip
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
  size_t best = 0;
  double best_score = 0;
  const size_t longest = std::min(text.size(), wanted.size() + wanted.size() / 2);
  for (size_t size = wanted.size() / 2; size <= longest; ++size) {
    const double score = similarity(text.substr(0, size), wanted);
    if (score > best_score) best = size;
    best_score = std::max(score, best_score);
  }
  return best;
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
      compare_blank_lines((start && free_start), free_end);
      if (want_.done() && got_.done()) return true;
      if (step()) continue;
      result_.wrong.push_back(here(message_key(want_.line()), got_.line().size()));
      note_lines_shown_later();
      return false;
    }
  }

 private:
  Deviation here(const std::string& key, size_t size) const {
    return {key, {part_, want_.at}, {part_, got_.at}, size};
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

  // How many bytes of the actual text say the expected line, or 0.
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
      if (similarity(both, wanted) > similarity(line, wanted) && messages_.says(both, wanted)) {
        return both.size();
      }
    }
    const bool remark_comes_first = next == wanted && next != following && !messages_.knows(line);
    return !remark_comes_first && messages_.says(line, wanted) ? line.size() : 0;
  }

  // Accounts for one line on either side, or fails.
  bool step() {
    const std::string_view wanted = want_.line();
    const std::string_view line = got_.line();
    const std::string key = message_key(wanted);
    after_extra_line_ = false;
    size_t size = line.size();
    if (line != wanted) size = want_.done() || got_.done() ? 0 : size_that_says(wanted);
    const bool ornament = !want_.done() && key.empty() && ranges::none_of(wanted, is_digit);
    const bool remark = size == 0 && !got_.done() && line.size() <= kLongestMessage &&
                        !messages_.knows(line) && ++extra_lines_ <= kMostExtraLines;
    if (remark) {
      result_.slips.push_back(here("extra " + message_key(line), line.size()));
      got_.at += line.size();
      after_extra_line_ = true;
      return true;
    }
    if (size == 0 && !ornament) return false;
    if (line == wanted) {
      result_.shown.insert(key);
    } else {
      result_.slips.push_back(here(key, size));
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

// Unknown lines just before a wrong move were the program's try at that move, and no remarks.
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

}  // namespace

Comparison compare_play(const Screen& expected, const Screen& actual, const Messages& messages,
                        Edges edges) {
  Comparison result;
  const bool free = edges == Edges::kIgnoreEmptyLines;
  const size_t last = std::min(expected.typed.size(), actual.typed.size());
  for (size_t part = 0; part <= last; ++part) {
    if (!PartComparer(part, expected, actual, messages, result)
             .compare(free && part == 0, free && part == expected.typed.size())) {
      fold_remarks_into_wrong(result);
    }
  }
  const bool same_reads =
      expected.typed.size() == actual.typed.size() && expected.waiting == actual.waiting;
  if (!same_reads && (result.wrong.empty() || result.wrong.back().expected.part != last)) {
    const auto last_line = [&](const Screen& screen) {
      return Place{last, screen.output[last].rfind('\n') + 1};
    };
    result.wrong.push_back({"input", last_line(expected), last_line(actual)});
  }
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
