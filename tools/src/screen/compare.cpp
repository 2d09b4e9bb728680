#include "screen/compare.h"

#include <functional>
#include <utility>

#include "model/value.h"
#include "screen/compare_part.h"

namespace coursekit {
namespace {

// Extra lines just before wrong play are taken as the program's attempt at the expected line. They
// stop being slips, and the wrong play is reported at the first of them. That is not so where the
// expected message follows them, with other numbers.
void fold_remarks_into_wrong(const Screen& actual, Comparison& result) {
  Deviation& wrong = result.wrong.back();
  const std::string line = actual.output[wrong.actual.part].substr(wrong.actual.offset, wrong.size);
  const bool is_the_message = !wrong.key.empty() && message_key(line) == wrong.key;
  while (!result.slips.empty()) {
    const Deviation& slip = result.slips.back();
    const bool just_before = slip.expected.part == wrong.expected.part &&
                             (slip.expected.offset == wrong.expected.offset || slip.empty_lines);
    if (!just_before || (is_the_message && !slip.empty_lines)) break;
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

Comparison compare_screens(const Screens& screens) {
  const Screen& expected = screens.expected;
  const Screen& actual = screens.actual;
  const Strictness strictness = screens.strictness;
  Comparison result;
  const size_t last = std::min(expected.typed.size(), actual.typed.size());
  for (size_t part = 0; part <= last && (result.wrong.empty() || !strictness.until_wrong); ++part) {
    if (!compare_part(screens, part, result)) fold_remarks_into_wrong(actual, result);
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
    // The two lines may differ by a slip as well, which is not what went wrong.
    if (reads_after(expected, last) && !reads_after(actual, last))
      result.wrong.back().finding = {Code::kMissingRead};
  }
  if (strictness.exact) count_as_wrong(result, [](Deviation&) { return true; });
  return result;
}

bool input_ends(const Screen& screen) {
  return !screen.typed.empty() && screen.typed.back() == kEndOfInput;
}

size_t values_typed(const Screen& screen) {
  return screen.typed.size() - (input_ends(screen) ? 1 : 0);
}

// The solution only answers its input, with no prompt, and the program has read all of that input
// before it printed anything. Given a file, the two would behave alike.
bool answers_at_the_end(const Screen& expected, const Screen& actual) {
  const size_t values = values_typed(expected);
  const auto has_no_prompt = [](const std::string& part) {
    return part.empty() || part.ends_with('\n');
  };
  return values_typed(actual) == values && expected.output.front().empty() &&
         std::all_of(expected.output.begin(), expected.output.begin() + values, has_no_prompt) &&
         std::all_of(actual.output.begin(), actual.output.begin() + values,
                     std::mem_fn(&std::string::empty));
}

// The screen as if all that was printed from that part on came after the last typed value, and the
// end of the input was never read.
Screen joined_from(size_t first, Screen screen) {
  const size_t values = values_typed(screen);
  std::string text;
  for (size_t part = std::min(first, values); part < screen.output.size(); ++part)
    text += std::exchange(screen.output[part], "");
  screen.typed.resize(values);
  screen.output.resize(values + 1);
  screen.print(text);
  return screen;
}

// From a place in that joined text back to one in the screen.
Place before_joining(size_t first, const Screen& screen, Place place) {
  if (place.part != values_typed(screen)) return place;
  place.part = std::min(first, place.part);
  while (place.part + 1 < screen.output.size() && place.offset >= screen.output[place.part].size())
    place.offset -= screen.output[place.part++].size();
  return place;
}

}  // namespace

void count_as_wrong(Comparison& comparison, const std::function<bool(Deviation&)>& test) {
  std::vector<Deviation> slips;
  for (Deviation& slip : comparison.slips) (test(slip) ? comparison.wrong : slips).push_back(slip);
  comparison.slips = slips;
  ranges::stable_sort(comparison.wrong, {}, &Deviation::actual);
}

Comparison compare_play(const Screen& expected, const Screen& actual, const Messages& messages,
                        Strictness strictness, const Wording& wording) {
  Comparison result = compare_screens({expected, actual, messages, strictness, wording});
  const bool is_exact = result.wrong.empty() && result.slips.empty();
  if (is_exact || !strictness.whole_game || !input_ends(expected)) return result;
  // Right programs differ in whether they read as far as the end of the input, and in what they
  // have printed by then. So the text on both sides of that read counts as one.
  const size_t first = answers_at_the_end(expected, actual) ? 0 : values_typed(expected);
  Comparison joined = compare_screens(
      {joined_from(first, expected), joined_from(first, actual), messages, strictness, wording});
  if (result.wrong.empty() && (!joined.wrong.empty() || joined.slips.size() >= result.slips.size()))
    return result;
  for (std::vector<Deviation>* deviations : {&joined.wrong, &joined.slips}) {
    for (Deviation& deviation : *deviations) {
      deviation.expected = before_joining(first, expected, deviation.expected);
      deviation.actual = before_joining(first, actual, deviation.actual);
    }
  }
  return joined;
}

std::set<std::string> keys_in(std::string_view text) {
  std::set<std::string> keys;
  for (const std::string& line : lines_with_text(text)) keys.insert(message_key(line));
  return keys;
}

std::set<std::string> keys_on(const Screen& screen) {
  std::set<std::string> keys;
  for (const std::string& part : screen.output) keys.merge(keys_in(part));
  return keys;
}

}  // namespace coursekit
