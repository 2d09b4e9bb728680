// The rule that a named constant holds a value, and that the whole program follows it.
// observe/changed_constant.h has played the program with another value in that constant.
#include "rules/rule.h"

namespace coursekit {
namespace {

std::ptrdiff_t times_in_strings(const Outline& outline, const std::string& word) {
  std::ptrdiff_t times = 0;
  for (const int index : outline.find(Kind::kString))
    times += ranges::count(words_of(outline.node(index).name), word);
  return times;
}

// Below this, a line is not the student's version of one of the solution's.
constexpr double kSameLine = 0.5;

// The line of the opening that still shows the old value, if any. The solution's first line is its
// title, in which the value is a name, and may stay.
std::string stale_opening_line(const Assignment& assignment, const Screen& screen,
                               const std::string& value, const std::string& changed) {
  if (assignment.games.empty() || assignment.games.front().empty()) return "";
  const Strings expected = lines_with_text(assignment.games.front().front().output.front());
  if (expected.empty()) return "";
  bool first = true;
  for (const std::string& line : lines_of(screen.output.front())) {
    const Strings words = words_of(line);
    if (!has(words, value) && !has(words, changed)) continue;
    const auto likeness = [&](const std::string& other) { return similarity(line, other); };
    const auto nearest = ranges::max_element(expected, {}, likeness);
    // A title in other words may happen to resemble another line.
    const double needed = first ? (1 + kSameLine) / 2 : kSameLine;
    first = false;
    if (!has(words, changed) && nearest != expected.begin() && likeness(*nearest) >= needed &&
        has(words_of(*nearest), value))
      return line;
  }
  return "";
}

// The number itself on another line than the constant's, or else the text behind the stale line.
Position written_again_at(const Outline& outline, const std::string& value, Position constant,
                          const std::string& old_line) {
  for (const int number : outline.find(Kind::kLiteral)) {
    if (outline.line_of(number) != constant.line && outline.text_of(outline.node(number)) == value)
      return outline.position_of(number);
  }
  for (const int text : outline.find(Kind::kString)) {
    if (!old_line.empty() && contains(outline.node(text).name, trim(old_line)))
      return outline.position_of(text);
  }
  return constant;
}

// A wrong game may show any number, so one that merely appears on the screen accuses nobody.
RuleResult check_named_constant(const RuleInput& input, const Rule& rule) {
  const ChangedConstant& constant = input.constant;
  const std::string& value = rule.options.at("value").front();
  const std::string& changed = rule.options.at("change_to").front();
  const std::string& stale = rule.options.at("stale").front();
  if (!constant.at)
    return {
        {{.code = Code::kNamedConstantMissing, .facts = {.expected_number = std::stoll(value)}}}};
  // What could not be tried is held against nobody.
  if (!constant.screen || !constant.compiles) return {};
  const Strings shown = words_of(join(constant.screen->output, " "));
  // What stands in the place of `stale` when the game starts from the changed value.
  const std::string fresh =
      std::to_string(std::stoll(stale) + std::stoll(changed) - std::stoll(value));
  // A game that shows no starting value yet cannot show where that comes from.
  const bool shows_a_start =
      ranges::any_of(std::array{value, changed, stale, fresh},
                     [&](const std::string& one) { return has(shown, one); });
  const std::vector<Game>& games = input.assignment.manifest.games;
  if ((shown.empty() || (constant.written_again && !shows_a_start)) && !games.empty())
    return {{}, games.front().check()};
  const bool plays_from_old =
      constant.written_again && !has(shown, fresh) && (has(shown, stale) || !has(shown, changed));
  // A wrong sum may give the old value too, but then the screen has it more often than the strings.
  const bool typed_out =
      constant.written_again || times_in_strings(input.outline, value) >=
                                    ranges::count(words_of(constant.screen->output.front()), value);
  const std::string old_line =
      typed_out ? stale_opening_line(input.assignment, *constant.screen, value, changed) : "";
  // However the old value is spelt, play that goes on just as before has not followed the constant.
  const auto after_opening = [](const Screen& screen) {
    return join({screen.output.begin() + 1, screen.output.end()}, "\n");
  };
  const std::string play = after_opening(*constant.screen);
  const bool plays_as_before = has(words_of(play), stale) && play == after_opening(constant.before);
  if (constant.used && !plays_from_old && !plays_as_before && old_line.empty()) return {};
  return {{{Code::kNamedConstantUnused,
            written_again_at(input.outline, value, *constant.at, old_line),
            {.line = constant.at->line,
             .never_used = !constant.used,
             .expected_number = std::stoll(changed),
             .actual_number = std::stoll(value)}}}};
}

const RuleRegistration kNamedConstantRule({
    .id = "named_constant",
    .title = "a named constant holds the starting value",
    .check = check_named_constant,
    .options = {{"value", Takes::kNumber},
                {"change_to", Takes::kNumber},
                {"typing", Takes::kTexts},
                {"stale", Takes::kNumber}},
});

}  // namespace
}  // namespace coursekit
