// The rule that a comment names each parameter, or stands beside it.
#include "rules/function_commentary.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

// A comment at the end of a whole one-line signature is the function's, unless it has one
// parameter.
bool has_comment_beside(const Outline& outline, const Commentary& commentary, int parameter,
                        bool alone) {
  const Node& node = outline.node(parameter);
  const std::vector<Token>& tokens = outline.tree.tokens;
  size_t next = outline.token_from(node.end);
  if (next + 1 < tokens.size() && outline.text_of(tokens[next]) == ",") ++next;
  const size_t own = outline.token_from(node.begin);
  const auto is_remark = [&](size_t index) {
    return tokens[index].comment && !commentary.is_only_code({index});
  };
  if ((next < tokens.size() && is_remark(next)) ||
      (own > 0 && is_remark(own - 1) && has(commentary.above(node.begin), own - 1) &&
       tokens[own - 1].begin > outline.node(node.parent).at) ||
      (own > 1 && is_remark(own - 1) &&
       outline.line_at(tokens[own - 1].end) == outline.line_at(node.begin))) {
    return true;
  }
  const std::vector<int> all = outline.children(node.parent);
  const bool spread = ranges::any_of(all, [&](int other) {
    return outline.kind(other) == Kind::kParameter && outline.node(other).name != kThis &&
           outline.line_of(other) != outline.line_of(parameter);
  });
  return (alone || spread) &&
         !commentary.own_text(commentary.within_and_beside(node.begin, node.end)).empty();
}

bool is_explained(const Function& function, size_t position, const Strings& words,
                  const Outline& outline, const Commentary& commentary) {
  return ranges::any_of(declarations_of(function), [&](int declaration) {
    std::vector<int> parameters = outline.children(declaration);
    std::erase_if(parameters, [&](int child) { return outline.kind(child) != Kind::kParameter; });
    if (position >= parameters.size()) return false;
    return has(words, lower(outline.node(parameters[position]).name)) ||
           has_comment_beside(outline, commentary, parameters[position],
                              parameters.size() == (function.takes_object() ? 2 : 1));
  });
}

RuleResult check_parameter_comments(const RuleInput& input, const Rule& /*rule*/) {
  const Outline& outline = input.outline;
  const Commentary& commentary = input.commentary;
  RuleResult result;
  for (const Function& function : written_functions(outline)) {
    const Strings words = words_of(lower(comment_of(function, outline, commentary)));
    Strings unexplained;
    for (size_t at = 0; at < function.parameters.size(); ++at) {
      const std::string& name = outline.node(function.parameters[at]).name;
      if (!name.empty() && name != kThis && !is_explained(function, at, words, outline, commentary))
        unexplained.push_back(name);
    }
    if (unexplained.empty()) continue;
    result.add({Code::kParameterUncommented,
                outline.position_of(function.definition),
                {.function = function.name, .names = unexplained}});
  }
  return result;
}

const RuleRegistration kParameterCommentsRule({
    .id = "parameter_comments",
    .title = "every parameter is explained",
    .check = check_parameter_comments,
    .quality_is_for_the_ta = true,
});

}  // namespace
}  // namespace coursekit
