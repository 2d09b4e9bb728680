// The rule that the program, or one function, uses or avoids a statement, recursion, or something
// from the library. A manifest writes `while`, `sort`, or `recursion in count_down`.
#include "base/error.h"
#include "base/pattern.h"
#include "parse/syntax.h"
#include "rules/flow.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

struct Demand {
  std::string construct;
  std::string function;  // a role's id, or `main`; empty for the whole program
};

std::vector<Demand> demands_in(const Rule& rule, const std::string& option) {
  std::vector<Demand> demands;
  if (!rule.options.contains(option)) return demands;
  for (const std::string& text : rule.options.at(option)) {
    const auto parts = search(text, R"(^(?:std::)?(\w+)(?: in (\w+))?$)");
    if (!parts)
      fail("{}: `{}` cannot hold `{}`. Write one word, as in `while` or `while in main`.",
           rule.where, option, text);
    demands.push_back({(*parts)[1], (*parts)[2]});
  }
  return demands;
}

void validate_demands(const Manifest& manifest, const Rule& rule) {
  std::vector<Demand> demands = demands_in(rule, "requires");
  append(demands, demands_in(rule, "forbids"));
  if (demands.empty())
    fail("{}: the rule `{}` needs `requires:` or `forbids:`. Add one.", rule.where, rule.id);
  Strings functions = manifest.role_names();
  functions.emplace_back("main");
  for (const Demand& demand : demands) {
    if (!demand.function.empty() && !has(functions, demand.function))
      fail("{}: there is no function `{}`. {}", rule.where, demand.function,
           suggestion(demand.function, functions));
  }
}

bool is_recursive_call(const Outline& outline, int node) {
  const FunctionId caller = outline.function_at(outline.line_of(node));
  return caller && is_own_call(outline, node) && function_called(outline, node) &&
         has(outline.reachable_from(function_called(outline, node)), caller);
}

bool is_use_of(const Outline& outline, int index, const std::string& construct) {
  static const std::map<std::string, Kind> statements{
      {"if", Kind::kIf}, {"switch", Kind::kSwitch}, {"for", Kind::kFor}, {"while", Kind::kWhile},
      {"do", Kind::kDo}, {"break", Kind::kBreak},   {"new", Kind::kNew}, {"delete", Kind::kDelete}};
  const Node& node = outline.node(index);
  if (statements.contains(construct)) return node.kind == statements.at(construct);
  if (construct == "recursion") return is_recursive_call(outline, index);
  if (construct == "goto" || construct == "continue")
    return node.kind == Kind::kOther && search(outline.text_of(node), "^" + construct + R"(\b)");
  if (node.kind == Kind::kCall || node.kind == Kind::kName)
    return node.identity < 0 && node.name == construct;
  const bool declares = node.kind == Kind::kVariable || node.kind == Kind::kParameter;
  return declares && has(words_of(node.type.spelling), construct);
}

// The student's first use from one node up to another, or -1.
int use_between(const RuleInput& input, int begin, int end, const std::string& construct) {
  for (int node = begin; node < end; ++node) {
    if (is_use_of(input.outline, node, construct) &&
        !input.given.contains(input.outline.line_of(node)))
      return node;
  }
  return -1;
}

int use_in(const RuleInput& input, const std::vector<FunctionId>& functions,
           const std::string& construct) {
  const Outline& outline = input.outline;
  for (const FunctionId function : functions) {
    const int top = outline.functions[function].definition;
    const int use = top < 0 ? -1 : use_between(input, top, outline.node(top).after, construct);
    if (use >= 0) return use;
  }
  return -1;
}

// What may run: `main`, the specified functions, and all that those call.
std::vector<FunctionId> functions_in_use(const RuleInput& input) {
  std::vector<FunctionId> roots{input.outline.main};
  ranges::transform(input.matches, std::back_inserter(roots), &Match::function);
  std::vector<FunctionId> functions;
  for (const FunctionId root : roots) {
    if (root) append(functions, input.outline.reachable_from(root));
  }
  return functions;
}

// A function's own helpers count as part of it.
void check_demand(const RuleInput& input, const Demand& demand, bool required, RuleResult& result) {
  const Outline& outline = input.outline;
  const RoleId role = input.assignment.manifest.role_named(demand.function);
  const FunctionId function = role ? input.matches[role].function() : outline.main;
  if (role && !function) {
    result.blocked_by = input.assignment.manifest.roles[role].check(Aspect::kSignature);
    return;
  }
  Facts facts{.quote = demand.construct};
  int use = -1;
  if (!demand.function.empty() && function) {
    facts.function = outline.functions[function].name;
    use = use_in(input, input.with_own_helpers(function), demand.construct);
  } else if (required) {
    use = use_in(input, functions_in_use(input), demand.construct);
  } else {
    use = use_between(input, 0, static_cast<int>(outline.tree.nodes.size()), demand.construct);
  }
  if (required && use < 0)
    result.add(
        {Code::kConstructMissing, function ? outline.position_of(function) : Position{}, facts});
  if (!required && use >= 0)
    result.add({Code::kConstructForbidden, outline.position_of(use), facts});
}

RuleResult check_constructs(const RuleInput& input, const Rule& rule) {
  RuleResult result;
  for (const Demand& one : demands_in(rule, "requires")) check_demand(input, one, true, result);
  for (const Demand& one : demands_in(rule, "forbids")) check_demand(input, one, false, result);
  return result;
}

const RuleRegistration kConstructsRule({
    .id = "constructs",
    .title = "the code uses what the handout asks for, and nothing that it forbids",
    .check = check_constructs,
    .options = {{"requires", Takes::kTexts, Strings{}}, {"forbids", Takes::kTexts, Strings{}}},
    .validate = validate_demands,
});

}  // namespace
}  // namespace coursekit
