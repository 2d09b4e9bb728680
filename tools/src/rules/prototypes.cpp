// The rule that each function is declared above `main`, and defined below it.
#include "rules/rule.h"

namespace coursekit {
namespace {

RuleResult check_prototypes(const RuleInput& input, const Rule& /*rule*/) {
  const Outline& outline = input.outline;
  RuleResult result;
  if (!outline.main) return {{{Code::kRuleNeedsMain}}};
  const int main = outline.functions[outline.main].definition;
  for (const Function& function : outline.functions) {
    if (!function.defined() || !function.callable || function.is_member()) continue;
    const Position at = outline.position_of(function.definition);
    if (function.definition < main) {
      result.add({Code::kDefinedBeforeMain, at, {.function = function.name}});
    } else if (function.prototypes.empty() || function.prototypes.front() > main) {
      result.add({Code::kPrototypeMissing, at, {.function = function.name}});
    }
  }
  return result;
}

const RuleRegistration kPrototypesRule({
    .id = "prototypes",
    .title = "prototypes come before main, and definitions after it",
    .check = check_prototypes,
});

}  // namespace
}  // namespace coursekit
