// The rules about how the program is put together.
#include <fmt/core.h>

#include "base/pattern.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

std::vector<int> nodes_in(const Outline& outline, const std::vector<int>& functions, Kind kind) {
  std::vector<int> found;
  for (const int function : functions) {
    if (outline.functions[function].defined())
      append(found, outline.find(kind, outline.functions[function].definition));
  }
  return found;
}

std::vector<int> array_allocations(const RuleInput& input) {
  const Outline& outline = input.outline;
  if (outline.main < 0) return {};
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

void check_array(const RuleInput& input, const std::vector<int>& variables, int line,
                 RuleResult& result) {
  const Outline& outline = input.outline;
  const std::vector<int> allocations = array_allocations(input);
  const auto is_pointer = [&](int variable) {
    return has(outline.node(variable).type.spelling, '*');
  };
  if (allocations.empty() || ranges::none_of(variables, is_pointer)) {
    return result.add(line, "`main` needs a pointer to an array that it allocates with `new`.");
  }
  const auto sized_by_variable = [&](int allocation) {
    return ranges::any_of(outline.find(Kind::kName, allocation),
                          [&](int use) { return !is_fixed(outline, outline.node(use)); });
  };
  if (ranges::none_of(allocations, sized_by_variable)) {
    result.add(outline.line_of(allocations.front()),
               "Allocate the array with the size that was read, and no more.");
  }
}

// A statement after a `return` in the same block never runs.
bool follows_return(const Outline& outline, int index) {
  const int block = outline.enclosing(Kind::kBlock, index);
  return ranges::any_of(outline.children(block), [&](int statement) {
    return outline.kind(statement) == Kind::kReturn && outline.node(statement).after <= index;
  });
}

void require_calls(const RuleInput& input, int caller, const Strings& ids, RuleResult& result) {
  const Outline& outline = input.outline;
  const Function& function = outline.functions[caller];
  for (const std::string& id : ids) {
    const int callee = input.function_for(id);
    const auto calls_it = [&](int helper) { return has(outline.functions[helper].calls, callee); };
    if (callee < 0 || ranges::any_of(input.with_own_helpers(caller), calls_it)) continue;
    result.add(outline.line_of(function.definition),
               fmt::format("`{}` should call `{}` for that step.", function.name,
                           outline.functions[callee].name));
  }
}

}  // namespace

RuleResult check_main_variables(const RuleInput& input, const Rule& rule) {
  const Outline& outline = input.outline;
  if (outline.main < 0) return {{{0, "There is no `main` to hold them."}}, ""};
  const int main = outline.functions[outline.main].definition;
  const int line = outline.line_of(main);
  const std::vector<int> variables = outline.find(Kind::kVariable, main);
  RuleResult result;
  for (const std::string& value : rule.options.at("constants")) {
    const auto holds_it = [&](int index) {
      const Node& node = outline.node(index);
      return node.type.constant && node.has_value && node.value == std::stod(value);
    };
    if (ranges::none_of(variables, holds_it))
      result.add(line, fmt::format("`main` needs a `const` of its own that holds {}.", value));
  }
  check_array(input, variables, line, result);

  const int receiver = input.function_for(rule.options.at("variable_for").front());
  for (const int call : outline.find(Kind::kCall, main)) {
    if (receiver < 0 || outline.node(call).name != outline.functions[receiver].name) continue;
    const auto is_local = [&](int use) {
      return ranges::any_of(variables, [&](int variable) {
        return outline.node(variable).identity == outline.node(use).identity;
      });
    };
    if (ranges::any_of(outline.find(Kind::kName, call), is_local)) continue;
    result.add(outline.line_of(call),
               fmt::format("What `main` passes to `{}` should be a variable of `main`.",
                           outline.node(call).name));
  }
  return result;
}

RuleResult check_frees_array(const RuleInput& input, const Rule& /*rule*/) {
  const Outline& outline = input.outline;
  const std::vector<int> allocations = array_allocations(input);
  if (allocations.empty()) return {{}, "rule.main_variables"};
  Finding finding{outline.line_of(allocations.front()),
                  "The array made here is never released. Use `delete[]` when the game is over."};
  for (const int index : nodes_in(outline, input.with_own_helpers(outline.main), Kind::kDelete)) {
    if (follows_return(outline, index)) {
      finding = {outline.line_of(index), "This comes after the `return`, so it never runs."};
    } else if (!search(outline.text_of(outline.node(index)), R"(delete\s*\[)")) {
      finding = {outline.line_of(index), "An array needs `delete[]`, with the brackets."};
    } else {
      return {};
    }
  }
  return {{finding}, ""};
}

RuleResult check_calls(const RuleInput& input, const Rule& /*rule*/) {
  const Manifest& manifest = input.assignment.manifest;
  const Outline& outline = input.outline;
  if (outline.main < 0) return {{{0, "There is no `main` to make the calls."}}, ""};
  RuleResult result;
  require_calls(input, outline.main, manifest.main_calls, result);
  for (const Role& role : manifest.roles) {
    const int function = input.function_for(role.id);
    if (function >= 0 && !outline.is_stub(outline.functions[function])) {
      require_calls(input, function, role.calls, result);
    } else if (result.blocked_by.empty() && (function < 0 || !role.calls.empty())) {
      result.blocked_by = role.id + (function < 0 ? ".signature" : ".behavior");
    }
  }
  return result;
}

RuleResult check_setw(const RuleInput& input, const Rule& rule) {
  const Outline& outline = input.outline;
  const std::string& id = rule.options.at("function").front();
  const int function = input.function_for(id);
  if (function < 0 || outline.is_stub(outline.functions[function])) return {{}, id + ".behavior"};
  const std::vector<int> scope = input.with_own_helpers(function);
  RuleResult result;
  const auto require = [&](const std::string& name, const std::vector<int>& uses) {
    if (ranges::any_of(uses, [&](int use) {
          return outline.node(use).name == name && outline.node(use).identity < 0;
        }))
      return;
    result.add(outline.line_of(outline.functions[function].definition),
               fmt::format("`{}` should lay out its columns with `{}`.",
                           outline.functions[function].name, name));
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
      result.add(outline.line_of(index), "This is a run of spaces. Let `setw` make the gap.");
    }
  }
  return result;
}

}  // namespace coursekit
