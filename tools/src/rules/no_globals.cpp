// The rule that no variable or constant is declared outside a function.
#include "parse/syntax.h"
#include "rules/flow.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

RuleResult check_no_globals(const RuleInput& input, const Rule& /*rule*/) {
  const Outline& outline = input.outline;
  RuleResult result;
  std::vector<int> names = outline.find(Kind::kVariable);
  for (const int index : outline.find(Kind::kEnumerator)) {
    // A named enum is a type. An unnamed one is only a way to write constants.
    const Strings tokens = outline.tokens_of(outline.node(index).parent);
    if (tokens.size() > 1 && (tokens[1] == "{" || tokens[1] == ":")) names.push_back(index);
  }
  for (const int index : names) {
    if (!is_global(outline, index)) continue;
    result.add({Code::kGlobalVariable,
                outline.position_of(index),
                {.variable = outline.node(index).name}});
  }
  for (const Macro& macro : outline.constant_macros()) {
    const Token& name = outline.tree.tokens[macro.name];
    result.add({Code::kGlobalMacro,
                outline.position_at(name.begin),
                {.variable = std::string(outline.text_of(name))}});
  }
  return result;
}

const RuleRegistration kNoGlobalsRule({
    .id = "no_globals",
    .title = "there are no global variables or constants",
    .check = check_no_globals,
});

}  // namespace
}  // namespace coursekit
