// The rule about the constants and variables that `main` must have.
#include "parse/syntax.h"
#include "rules/flow.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

bool is_fixed(const Outline& outline, const Node& use) {
  return ranges::any_of(outline.tree.nodes, [&](const Node& node) {
    return node.identity == use.identity && node.has_value &&
           (node.type.constant || node.kind == Kind::kEnumerator);
  });
}

void check_array(const RuleInput& input, const std::vector<int>& variables, Position at,
                 RuleResult& result) {
  const Outline& outline = input.outline;
  const std::vector<int> allocations = array_allocations(outline, input.matches);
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

bool holds_constant(const Node& node, const std::string& value) {
  return node.type.constant && node.has_value && node.value == std::stod(value);
}

// Whether `main` calls all that the manifest lists. Until it does, a constant that is not passed
// on may be meant for a call that is not written yet.
bool does_every_step(const RuleInput& input) {
  return ranges::all_of(input.assignment.manifest.main_calls, [&](RoleId role) {
    const FunctionId function = input.matches[role].function();
    return function && input.calls(input.outline.main, function);
  });
}

// `constants` are those of main's that hold the value. One of them must reach a function, perhaps
// by way of a variable, and none of main's specified steps may be given the bare number. In a call
// that only tries some other function out, the same number may mean anything.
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
    const RoleId role = role_of(input.matches, function_called(outline, call));
    const auto& steps = input.assignment.manifest.main_calls;
    const bool specified = role && (steps.empty() || has(steps, role));
    for (const int argument : operands_of(outline, call)) {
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

// Each call of the function in `main` must be given one of these variables.
void require_variable_for(const Outline& outline, FunctionId receiver,
                          const std::vector<int>& variables, RuleResult& result) {
  const std::string& name = outline.functions[receiver].name;
  const auto is_local = [&](int use) {
    return ranges::any_of(variables, [&](int variable) {
      return outline.node(variable).identity == outline.node(use).identity;
    });
  };
  for (const int call : outline.find(Kind::kCall, outline.functions[outline.main].definition)) {
    if (outline.node(call).name == name &&
        ranges::none_of(outline.find(Kind::kName, call), is_local))
      result.add({Code::kArgumentNotLocal, outline.position_of(call), {.function = name}});
  }
}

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
  if (is_on(rule, "new_array")) check_array(input, variables, at, result);
  for (const std::string& id : rule.options.at("variable_for")) {
    const FunctionId receiver = input.matches[input.assignment.manifest.role_named(id)].function();
    if (receiver) require_variable_for(outline, receiver, variables, result);
  }
  return result;
}

const RuleRegistration kMainVariablesRule({
    .id = "main_variables",
    .title = "main has the required constants and variables",
    .check = check_main_variables,
    .options = {{"constants", Takes::kNumbers, Strings{}},
                {"variable_for", Takes::kFunction, Strings{}},
                {"new_array", Takes::kYesOrNo, Strings{"true"}}},
});

}  // namespace
}  // namespace coursekit
