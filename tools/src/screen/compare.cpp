#include "screen/compare.h"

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

// Right programs differ in whether they read as far as the end of the input, and in what they have
// printed by then. So the text on both sides of that read counts as one.
Screen without_end_of_input(Screen screen) {
  if (!input_ends(screen)) return screen;
  const std::string after = screen.output.back();
  screen.output.pop_back();
  screen.typed.pop_back();
  screen.print(after);
  return screen;
}

// From a place in that joined text back to one in the screen.
Place with_end_of_input(const Screen& screen, Place place) {
  if (!input_ends(screen) || place.part + 1 != screen.typed.size()) return place;
  const size_t before = screen.output[place.part].size();
  return place.offset < before ? place : Place{place.part + 1, place.offset - before};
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
  Comparison joined = compare_screens({without_end_of_input(expected), without_end_of_input(actual),
                                       messages, strictness, wording});
  if (result.wrong.empty() && (!joined.wrong.empty() || joined.slips.size() >= result.slips.size()))
    return result;
  for (std::vector<Deviation>* deviations : {&joined.wrong, &joined.slips}) {
    for (Deviation& deviation : *deviations) {
      deviation.expected = with_end_of_input(expected, deviation.expected);
      deviation.actual = with_end_of_input(actual, deviation.actual);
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
