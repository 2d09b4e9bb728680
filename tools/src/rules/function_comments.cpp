// The rule that every function has a comment. A person judges what it says.
#include "rules/function_commentary.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

RuleResult check_function_comments(const RuleInput& input, const Rule& /*rule*/) {
  const Commentary& commentary = input.commentary;
  RuleResult result;
  for (const Function& function : written_functions(input.outline)) {
    if (!comment_of(function, input.outline, commentary).empty()) continue;
    const bool code = ranges::any_of(declarations_of(function), [&](int declaration) {
      return commentary.is_only_code(commentary.above(input.outline.node(declaration).begin));
    });
    result.add({code ? Code::kCommentIsCode : Code::kFunctionUncommented,
                input.outline.position_of(function.definition),
                {.function = function.name}});
  }
  return result;
}

const RuleRegistration kFunctionCommentsRule({
    .id = "function_comments",
    .title = "every function has a comment",
    .check = check_function_comments,
    .quality_is_for_the_ta = true,
});

}  // namespace
}  // namespace coursekit
