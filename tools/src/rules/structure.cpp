// The rules about the constants and variables that a program must have.
#include "base/pattern.h"
#include "rules/flow.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

std::vector<int> array_allocations(const RuleInput& input) {
  const Outline& outline = input.outline;
  if (!outline.main) return {};
  std::vector<int> found = nodes_in(outline, input.with_own_helpers(outline.main), Kind::kNew);
  std::erase_if(found, [&](int index) { return !outline.is_array_form(index); });
  return found;
}

bool is_fixed(const Outline& outline, const Node& use) {
  return ranges::any_of(outline.tree.nodes, [&](const Node& node) {
    return node.identity == use.identity && node.has_value &&
           (node.type.constant || node.kind == Kind::kEnumerator);
  });
}

void check_array(const RuleInput& input, const std::vector<int>& variables, Position at,
                 RuleResult& result) {
  const Outline& outline = input.outline;
  const std::vector<int> allocations = array_allocations(input);
  const auto is_pointer = [&](int variable) {
    return has(outline.node(variable).type.spelling, '*');
  };
  if (allocations.empty() || ranges::none_of(variables, is_pointer)) {
    return result.add({Code::kArrayNotAllocated, at});
  }
  const auto sized_by_variable = [&](int allocation) {
    return ranges::any_of(outline.find(Kind::kName, allocation),
                          [&](int use) { return !is_fixed(outline, outline.node(use)); });
  };
  if (ranges::none_of(allocations, sized_by_variable)) {
    result.add({Code::kArraySizeFixed, outline.position_of(allocations.front())});
  }
}

// A statement after a `return` in the same block never runs.
bool follows_return(const Outline& outline, int index) {
  const int block = outline.enclosing(Kind::kBlock, index);
  return ranges::any_of(outline.children(block), [&](int statement) {
    return outline.kind(statement) == Kind::kReturn && outline.node(statement).after <= index;
  });
}

bool holds_constant(const Node& node, const std::string& value) {
  return node.type.constant && node.has_value && node.value == std::stod(value);
}

// Until then, a constant may be waiting for the call that will take it.
bool does_every_step(const RuleInput& input) {
  return ranges::all_of(input.assignment.manifest.main_calls, [&](RoleId role) {
    const FunctionId function = input.matches[role].function();
    return function && input.calls(input.outline.main, function);
  });
}

// `constants` are those of main's that hold the value. One of them must reach a function, perhaps
// by way of a variable, and no specified function may be given the bare number.
void require_passing(const RuleInput& input, const std::vector<int>& constants,
                     const std::string& value, RuleResult& result) {
  const Outline& outline = input.outline;
  const int main = outline.functions[outline.main].definition;
  const std::string& name = outline.node(constants.front()).name;
  const auto is_one = [&](int use) {
    return ranges::any_of(constants, [&](int constant) {
      return outline.node(constant).identity == outline.node(use).identity;
    });
  };
  bool passed = false;
  for (const int call : outline.find(Kind::kCall, main)) {
    if (outline.node(call).identity < 0) continue;
    const bool specified =
        static_cast<bool>(role_of(input.matches, function_called(outline, call)));
    for (const int argument : arguments_given(outline, call)) {
      if (specified && outline.text_of(outline.node(argument)) == value) {
        return result.add({Code::kConstantNotPassed,
                           outline.position_of(argument),
                           {.function = outline.node(call).name,
                            .variable = name,
                            .expected_number = std::stoll(value)}});
      }
    }
    for (const int source : sources_of(outline, call, main))
      passed = passed || ranges::any_of(nodes_from(outline, source, Kind::kName), is_one);
  }
  if (!passed && does_every_step(input))
    result.add({Code::kConstantNotPassed,
                outline.position_of(constants.front()),
                {.variable = name, .expected_number = std::stoll(value)}});
}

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
  Strings expected = lines_of(assignment.games.front().front().output.front());
  std::erase_if(expected, [](const std::string& line) { return trim(line).empty(); });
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

}  // namespace

RuleResult check_main_variables(const RuleInput& input, const Rule& rule) {
  const Outline& outline = input.outline;
  if (!outline.main) return {{{Code::kRuleNeedsMain}}};
  const int main = outline.functions[outline.main].definition;
  const Position at = outline.position_of(main);
  const std::vector<int> variables = outline.find(Kind::kVariable, main);
  RuleResult result;
  for (const std::string& value : rule.options.at("constants")) {
    std::vector<int> constants = variables;
    std::erase_if(constants,
                  [&](int index) { return !holds_constant(outline.node(index), value); });
    if (constants.empty()) {
      result.add({Code::kConstantMissing, at, {.expected_number = std::stoll(value)}});
    } else {
      require_passing(input, constants, value, result);
    }
  }
  check_array(input, variables, at, result);

  const FunctionId receiver = input.matches[input.role_in(rule, "variable_for")].function();
  for (const int call : outline.find(Kind::kCall, main)) {
    if (!receiver || outline.node(call).name != outline.functions[receiver].name) continue;
    const auto is_local = [&](int use) {
      return ranges::any_of(variables, [&](int variable) {
        return outline.node(variable).identity == outline.node(use).identity;
      });
    };
    if (ranges::any_of(outline.find(Kind::kName, call), is_local)) continue;
    result.add({Code::kArgumentNotLocal,
                outline.position_of(call),
                {.function = outline.node(call).name}});
  }
  return result;
}

RuleResult check_frees_array(const RuleInput& input, const Rule& /*rule*/) {
  const Outline& outline = input.outline;
  const std::vector<int> allocations = array_allocations(input);
  if (allocations.empty()) return {{}, CheckId{Aspect::kRule, "main_variables"}};
  Finding finding{Code::kArrayNotFreed, outline.position_of(allocations.front())};
  for (const int index : nodes_in(outline, input.with_own_helpers(outline.main), Kind::kDelete)) {
    if (follows_return(outline, index)) {
      finding = {Code::kDeleteAfterReturn, outline.position_of(index)};
    } else if (!outline.is_array_form(index)) {
      finding = {Code::kDeleteWithoutBrackets, outline.position_of(index)};
    } else {
      return {};
    }
  }
  return {{finding}};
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
  const std::vector<Game>& games = input.assignment.manifest.games;
  if (shown.empty() && !games.empty()) return {{}, games.front().check()};

  // What stands in the place of `stale` when the game starts from the changed value.
  const std::string fresh =
      std::to_string(std::stoll(stale) + std::stoll(changed) - std::stoll(value));
  const bool plays_from_old =
      constant.written_again && !has(shown, fresh) && (has(shown, stale) || !has(shown, changed));
  // A wrong sum may give the old value too, but then the screen has it more often than the strings.
  const bool typed_out =
      constant.written_again || times_in_strings(input.outline, value) >=
                                    ranges::count(words_of(constant.screen->output.front()), value);
  const std::string old_line =
      typed_out ? stale_opening_line(input.assignment, *constant.screen, value, changed) : "";
  if (constant.used && !plays_from_old && old_line.empty()) return {};
  return {{{Code::kNamedConstantUnused,
            written_again_at(input.outline, value, *constant.at, old_line),
            {.line = constant.at->line,
             .expected_number = std::stoll(changed),
             .actual_number = std::stoll(value)}}}};
}

}  // namespace coursekit
