// The rules about how the program is put together.
#include "base/pattern.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

std::vector<int> nodes_in(const Outline& outline, const std::vector<FunctionId>& functions,
                          Kind kind) {
  std::vector<int> found;
  for (const FunctionId function : functions) {
    if (outline.functions[function].defined())
      append(found, outline.find(kind, outline.functions[function].definition));
  }
  return found;
}

std::vector<int> array_allocations(const RuleInput& input) {
  const Outline& outline = input.outline;
  if (!outline.main) return {};
  std::vector<int> found = nodes_in(outline, input.with_own_helpers(outline.main), Kind::kNew);
  std::erase_if(found, [&](int index) { return !has(outline.text_of(outline.node(index)), '['); });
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

void require_calls(const RuleInput& input, FunctionId caller, const std::vector<RoleId>& roles,
                   RuleResult& result) {
  const Outline& outline = input.outline;
  for (const RoleId role : roles) {
    const FunctionId callee = input.matches[role].function();
    const auto calls_it = [&](FunctionId helper) {
      return has(outline.functions[helper].calls, callee);
    };
    if (!callee || ranges::any_of(input.with_own_helpers(caller), calls_it)) continue;
    result.add({Code::kStepNotCalled, outline.position_of(caller), outline.functions[caller].name,
                outline.functions[callee].name});
  }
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
    const auto holds_it = [&](int index) {
      const Node& node = outline.node(index);
      return node.type.constant && node.has_value && node.value == std::stod(value);
    };
    if (ranges::none_of(variables, holds_it))
      result.add({.code = Code::kConstantMissing, .at = at, .expected = value});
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
    result.add({Code::kArgumentNotLocal, outline.position_of(call), outline.node(call).name});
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
    } else if (!search(outline.text_of(outline.node(index)), R"(delete\s*\[)")) {
      finding = {Code::kDeleteWithoutBrackets, outline.position_of(index)};
    } else {
      return {};
    }
  }
  return {{finding}};
}

RuleResult check_calls(const RuleInput& input, const Rule& /*rule*/) {
  const Manifest& manifest = input.assignment.manifest;
  const Outline& outline = input.outline;
  if (!outline.main) return {{{Code::kRuleNeedsMain}}};
  RuleResult result;
  require_calls(input, outline.main, manifest.main_calls, result);
  for (const RoleId id : manifest.roles.ids()) {
    const Role& role = manifest.roles[id];
    const FunctionId function = input.matches[id].function();
    if (function && !outline.is_stub(outline.functions[function])) {
      require_calls(input, function, role.calls, result);
    } else if (!result.blocked_by && (!function || !role.calls.empty())) {
      result.blocked_by = role.check(function ? Aspect::kBehavior : Aspect::kSignature);
    }
  }
  return result;
}

RuleResult check_setw(const RuleInput& input, const Rule& rule) {
  const Outline& outline = input.outline;
  const RoleId role = input.role_in(rule, "function");
  const FunctionId function = input.matches[role].function();
  if (!function || outline.is_stub(outline.functions[function]))
    return {{}, input.assignment.manifest.roles[role].check(Aspect::kBehavior)};
  const std::vector<FunctionId> scope = input.with_own_helpers(function);
  RuleResult result;
  const auto require = [&](const std::string& name, const std::vector<int>& uses) {
    if (ranges::any_of(uses, [&](int use) {
          return outline.node(use).name == name && outline.node(use).identity < 0;
        }))
      return;
    result.add({Code::kManipulatorUnused, outline.position_of(function),
                outline.functions[function].name, name});
  };
  require("setw", nodes_in(outline, scope, Kind::kName));
  require("left", outline.find(Kind::kName));  // it lasts, so a caller may have set it
  std::vector<int> paddings = nodes_in(outline, scope, Kind::kString);
  append(paddings, nodes_in(outline, scope, Kind::kCall));
  for (const int index : paddings) {
    const Node& node = outline.node(index);
    if (node.kind == Kind::kString
            ? contains(node.name, "  ")
            : node.name == "basic_string" && contains(outline.text_of(node), "' '")) {
      result.add({Code::kRunOfSpaces, outline.position_of(index)});
    }
  }
  return result;
}

RuleResult check_named_constant(const RuleInput& input, const Rule& rule) {
  const ChangedConstant& constant = input.constant;
  const std::string& value = rule.options.at("value").front();
  const std::string& changed = rule.options.at("change_to").front();
  if (!constant.at) return {{{.code = Code::kNamedConstantMissing, .expected = value}}};
  if (!constant.screen) return {};  // what was not tried is held against nobody
  const Strings shown = words_of(join(constant.screen->output, " "));
  const std::vector<Game>& games = input.assignment.manifest.games;
  if (constant.compiles && shown.empty() && !games.empty()) return {{}, games.front().check()};
  if (has(shown, changed) && !has(shown, rule.options.at("stale").front())) return {};
  return {{{.code = Code::kNamedConstantUnused,
            .at = *constant.at,
            .expected = changed,
            .actual = value}}};
}

}  // namespace coursekit
