// The rule that each step is done by calling its function.
#include "parse/syntax.h"
#include "rules/flow.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

void require_calls(const RuleInput& input, FunctionId caller, const std::vector<RoleId>& roles,
                   RuleResult& result) {
  const Outline& outline = input.outline;
  for (const RoleId role : roles) {
    const FunctionId callee = input.matches[role].function();
    if (!callee || input.calls(caller, callee)) continue;
    result.add({Code::kStepNotCalled,
                outline.position_of(caller),
                {.function = outline.functions[caller].name,
                 .other_function = outline.functions[callee].name}});
  }
}

// The function is a specified one, or leads to one.
bool does_a_step(const RuleInput& input, FunctionId function) {
  return function && ranges::any_of(input.outline.reachable_from(function), [&](FunctionId each) {
           return static_cast<bool>(role_of(input.matches, each));
         });
}

// The conditions that decide which steps are done, or whether a loop goes on.
std::vector<int> steering_conditions(const RuleInput& input, int definition) {
  const Outline& outline = input.outline;
  std::vector<int> conditions;
  for (const Kind kind : {Kind::kWhile, Kind::kDo, Kind::kFor, Kind::kIf}) {
    for (const int statement : outline.find(kind, definition)) {
      const std::vector<int> parts = outline.children(statement);
      const bool steers = !outline.find(Kind::kBreak, statement).empty() ||
                          ranges::any_of(outline.find(Kind::kCall, statement), [&](int call) {
                            return does_a_step(input, function_called(outline, call));
                          });
      if (!steers || parts.size() < 2) continue;
      if (kind == Kind::kFor) {
        conditions.insert(conditions.end(), parts.begin(), parts.end() - 1);
      } else {
        conditions.push_back(kind == Kind::kDo ? parts.back() : parts.front());
      }
    }
  }
  return conditions;
}

// A helper that is given just what the specified test takes, in any order, and does no step.
bool stands_in_for(const RuleInput& input, FunctionId helper, FunctionId test) {
  const Outline& outline = input.outline;
  const auto takes = [&](FunctionId function) {
    std::vector<std::pair<Shape, std::string>> types;
    for (const int parameter : outline.functions[function].parameters)
      types.emplace_back(outline.node(parameter).type.shape, outline.node(parameter).type.base);
    ranges::sort(types);
    return types;
  };
  const Type& returns = outline.functions[helper].returns;
  return returns.number && returns.shape == Shape::kSingle && !does_a_step(input, helper) &&
         takes(helper) == takes(test);
}

Strings argument_texts(const Outline& outline, int call) {
  Strings texts;
  for (const int argument : operands_of(outline, call))
    texts.push_back(join(outline.tokens_of(argument), " "));
  ranges::sort(texts);
  return texts;
}

// A call in `caller` that asks the test's question of another function.
void forbid_second_test(const RuleInput& input, FunctionId caller, FunctionId test,
                        RuleResult& result) {
  const Outline& outline = input.outline;
  const int definition = outline.functions[caller].definition;
  const auto asks_test = [&](int call) {
    const FunctionId callee = function_called(outline, call);
    return callee && has(outline.reachable_from(callee), test);
  };
  // Where the caller does not ask the test itself, its arguments there are unknown.
  std::vector<Strings> questions;
  for (const int call : outline.find(Kind::kCall, definition)) {
    if (function_called(outline, call) == test) questions.push_back(argument_texts(outline, call));
  }
  std::vector<int> blamed;
  for (const int condition : steering_conditions(input, definition)) {
    std::vector<int> calls;
    for (const int source : sources_of(outline, condition, definition))
      append(calls, nodes_from(outline, source, Kind::kCall));
    if (ranges::any_of(calls, asks_test)) continue;
    for (const int call : calls) {
      const FunctionId helper = function_called(outline, call);
      if (!helper || has(blamed, call) || !stands_in_for(input, helper, test) ||
          !has(questions, argument_texts(outline, call)))
        continue;
      blamed.push_back(call);
      result.add({Code::kTestedTwoWays,
                  outline.position_of(call),
                  {.function = outline.functions[helper].name,
                   .other_function = outline.functions[test].name}});
    }
  }
}

RuleResult check_calls(const RuleInput& input, const Rule& /*rule*/) {
  const Manifest& manifest = input.assignment.manifest;
  const Outline& outline = input.outline;
  if (!outline.main) return {{{Code::kRuleNeedsMain}}};
  RuleResult result;
  require_calls(input, outline.main, manifest.main_calls, result);
  for (const RoleId role : manifest.main_calls) {
    const FunctionId test = input.matches[role].function();
    if (!test || manifest.roles[role].returns.base != "bool") continue;
    for (const FunctionId caller : input.with_own_helpers(outline.main))
      forbid_second_test(input, caller, test, result);
  }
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

const RuleRegistration kCallsRule({
    .id = "calls",
    .title = "each step is done by calling its function",
    .check = check_calls,
});

}  // namespace
}  // namespace coursekit
