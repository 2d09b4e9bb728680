#include "diagnose/shown_difference.h"

#include <fmt/format.h>

#include "model/catalog.h"

namespace coursekit {
namespace {

// What is printed from there until the next read.
std::string rest_of(const Screen& screen, Place from) {
  return screen.output[from.part].substr(from.offset);
}

// A line of a Difference, without the typed value that may end it.
std::string printed_part(const std::string& line) {
  return line.substr(0, line.find("«"));
}

// The comparison passes over a line that may be left out, such as a row of dashes. It is still the
// one that should have come next.
Place first_unprinted(const ComparedRun& run, const Deviation& deviation) {
  if (&deviation != run.first_wrong() || deviation.size == 0) return deviation.expected;
  // Where the text must be exact, such a line is among the wrong ones.
  for (const auto* others : {&run.comparison.slips, &run.comparison.wrong}) {
    for (const Deviation& other : *others) {
      if (other.actual == deviation.actual && other.size == 0 && !other.empty_lines &&
          other.expected < deviation.expected &&
          (rest_of(*run.expected, deviation.expected).empty() ||
           contains(rest_of(run.screen, other.actual),
                    lines_of(rest_of(*run.expected, other.expected)).at(0))))
        return other.expected;
    }
  }
  return deviation.expected;
}

// The program never prints the expected line here, and all that it does print is the rest.
bool skips_a_line(const ComparedRun& run, const Deviation& wrong, const Difference& difference) {
  const std::string shown = rest_of(run.screen, wrong.actual);
  return !trim(shown).empty() && !trim(difference.expected).empty() &&
         rest_of(*run.expected, wrong.expected).ends_with("\n" + shown);
}

// A line that is only a slip to leave out, such as a row of dashes, with the next in its place.
bool omits_a_line(const ComparedRun& run, const Deviation& slip, const Difference& difference) {
  return slip.size == 0 && difference.finding.code == Code::kWrongLine &&
         has(lines_of(rest_of(*run.expected, slip.expected)),
             replace_all(printed_part(difference.actual), "\n", ""));
}

// A line that is none of the handout's may be a remark, or it may be an expected line gone wrong.
// It is surely extra if the expected line comes too, or if there are more lines than there should
// be.
bool has_a_line_to_spare(const ComparedRun& run, const Deviation& extra) {
  const Strings wanted = lines_with_text(rest_of(*run.expected, extra.expected));
  const Strings shown = lines_with_text(rest_of(run.screen, extra.actual));
  return shown.size() > wanted.size() ||
         (!wanted.empty() && !letters_of(wanted.front()).empty() && has(shown, wanted.front()));
}

// Where it begins, if one comes just before this place. The end of the input does not part them.
std::optional<Place> empty_line_before(const Screen& screen, Place place) {
  if (place.part >= screen.output.size()) return std::nullopt;  // as for text that went to `cerr`
  if (place.part > 0 && place.offset == 0 && screen.typed[place.part - 1] == kEndOfInput)
    place = {place.part - 1, screen.output[place.part - 1].size()};
  if (!("\n" + screen.output[place.part].substr(0, place.offset)).ends_with("\n\n"))
    return std::nullopt;
  return Place{place.part, place.offset - 1};
}

// A line in the student's own words is wrong play for its numbers alone. A number that is due on
// a line nearby is no stray one.
void name_numbers_at_fault(const Difference& difference, std::string_view expected_part,
                           const Messages& messages, Finding& finding) {
  const std::string line = printed_part(difference.actual);
  const std::vector<Numeral> results = messages.results_in(printed_part(difference.expected));
  if (results.empty() || message_key(line).empty() || messages.knows(line)) return;
  std::vector<Numeral> spare = numbers_in(line);
  std::vector<Numeral> missing = results;
  std::erase_if(missing,
                [&](const Numeral& one) { return take_number(spare, one, messages.tolerance); });
  const bool has_others = !spare.empty();
  for (const Numeral& one : numbers_in(expected_part)) {
    std::erase_if(spare,
                  [&](const Numeral& other) { return agree(other, one, messages.tolerance); });
  }
  const auto text_of = [](const Numeral& one) {
    if (!one.digits.empty()) return (one.value < 0 ? "-" : "") + one.digits;
    return fmt::format("{:.{}f}", one.value, one.decimals);
  };
  if (missing.empty() && !spare.empty())
    finding = {.code = Code::kExtraNumber, .facts = {.quote = text_of(spare.front())}};
  if (!missing.empty() && !has_others) finding.facts.other_quote = text_of(missing.front());
}

}  // namespace

// The comparison passes over empty lines, but one that stands in place of a line of the other
// screen must be shown.
Deviation as_shown(const ComparedRun& run, const Deviation& deviation) {
  Deviation shown = deviation;
  shown.expected = first_unprinted(run, deviation);
  const std::optional<Place> wanted = empty_line_before(*run.expected, shown.expected);
  const std::optional<Place> printed = empty_line_before(run.screen, shown.actual);
  if (wanted && !printed && shown.finding && has_trait(shown.finding->code, kWholeLine))
    shown.expected = *wanted;
  const bool has_stopped = shown.actual == end_of(run.screen) && !run.screen.waiting;
  if (printed && !wanted && has_stopped && !shown.finding) {
    shown.actual = *printed;
    shown.size = 1;
  }
  return shown;
}

Difference shown_difference(const ComparedRun& run, const Deviation& deviation) {
  const Deviation shown = as_shown(run, deviation);
  Difference difference = difference_at(*run.expected, shown.expected, run.screen, shown.actual);
  if (&deviation == run.first_wrong() ? skips_a_line(run, deviation, difference)
                                      : omits_a_line(run, deviation, difference))
    difference.finding = {Code::kMissingLine};
  const bool is_same_message = message_key(difference.actual) == message_key(difference.expected);
  if (&deviation == run.first_wrong() &&
      (difference.finding.code == Code::kSeveralDifferences ||
       (difference.finding.code == Code::kWrongLine && is_same_message)))
    point_at_number(difference);
  return difference;
}

Finding finding_of_deviation(const ComparedRun& run, const Deviation& deviation,
                             const Difference& difference, const Messages& messages) {
  Finding finding = deviation.finding.value_or(difference.finding);
  // Where the read that is due never comes, the line may be an answer that is only too early.
  const bool never_reads = deviation.actual.part == run.screen.typed.size() && !run.screen.waiting;
  if (finding.code == Code::kExtraLine && never_reads &&
      difference.finding.code == Code::kExtraText &&
      !difference.finding.facts.expected_text.text.empty())
    finding = difference.finding;
  if (finding.code == Code::kExtraLine && !has_a_line_to_spare(run, deviation))
    finding = {Code::kWrongLine};
  if (finding.code == Code::kWrongLine && &deviation == run.first_wrong())
    name_numbers_at_fault(difference, run.expected->output[deviation.expected.part], messages,
                          finding);
  if (finding.code == Code::kExtraLine) finding.facts.quote = trim(printed_part(difference.actual));
  return finding;
}

}  // namespace coursekit
