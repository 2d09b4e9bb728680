// The rule that the program has variables of the listed types, and perhaps no others.
#include "base/error.h"
#include "base/pattern.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

// "int", "double[10]", "int[3][4]".
std::string written(const Type& type) {
  std::string lengths;
  const Type* inner = &type;
  for (; inner->shape == Shape::kArray && !inner->indirect; inner = &inner->element())
    lengths += fmt::format("[{}]", inner->length);
  if (inner->shape == Shape::kVector)
    return fmt::format("vector<{}>{}", written(inner->element()), lengths);
  return (inner->indirect ? written(inner->element()) + "*" : inner->base) + lengths;
}

void validate_types(const Manifest& /*manifest*/, const Rule& rule) {
  for (const std::string& type : rule.options.at("types")) {
    if (!search(type, R"(^(?:(?:unsigned |long )*\w+\**|vector<[\w<> ]+>)(?:\[\d+\])*$)"))
      fail(
          "{}: `{}` under `types` is no type. Write one with no name, such as `int` or "
          "`\"double[10]\"`.",
          rule.where, type);
  }
}

RuleResult check_variables(const RuleInput& input, const Rule& rule) {
  const Outline& outline = input.outline;
  Strings wanted = rule.options.at("types");
  RuleResult result;
  for (const int variable : outline.find(Kind::kVariable)) {
    const Node& node = outline.node(variable);
    if (node.type.constant && node.type.shape == Shape::kSingle) continue;
    const auto fits = ranges::find(wanted, written(node.type));
    if (fits != wanted.end()) {
      wanted.erase(fits);
    } else if (is_on(rule, "only")) {
      result.add({Code::kVariableNotAllowed,
                  outline.position_of(variable),
                  {.variable = node.name, .names = rule.options.at("types")}});
    }
  }
  for (const std::string& type : wanted)
    result.add({Code::kVariableRequired, {}, {.type_name = type}});
  return result;
}

const RuleRegistration kVariablesRule({
    .id = "variables",
    .title = "the program has the variables that the handout asks for",
    .check = check_variables,
    .options = {{"types", Takes::kTexts}, {"only", Takes::kYesOrNo, Strings{"false"}}},
    .validate = validate_types,
});

}  // namespace
}  // namespace coursekit
