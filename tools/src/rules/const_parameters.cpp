// The rule that a parameter which its function never changes is `const`.
#include "errors/uses.h"
#include "rules/flow.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

// Reading a value, or binding it to a const reference, is an implicit conversion. Any other use
// may change it.
bool only_reads(const Outline& outline, int use) {
  return outline.kind(user_of(outline, use)) == Kind::kConversion;
}

bool only_reads_elements(const Outline& outline, int use) {
  int user = user_of(outline, use);
  for (; outline.kind(user) == Kind::kConversion; user = user_of(outline, user)) {
    if (outline.node(user).type.constant) return true;
  }
  return outline.kind(user) == Kind::kSubscript && only_reads(outline, user);
}

bool could_be_const(const Outline& outline, int parameter) {
  const Type& type = outline.node(parameter).type;
  if (type.constant || outline.node(parameter).name.empty() || !(type.number || type.is_text()))
    return false;
  return ranges::none_of(mentions_of(outline, parameter), [&](int use) {
    return type.shape == Shape::kArray ? !only_reads_elements(outline, use)
                                       : !only_reads(outline, use);
  });
}

// Arrays and outputs of a specified function are its signature's business.
bool is_signatures_business(const RuleInput& input, FunctionId function, size_t position) {
  const RoleId index = role_of(input.matches, function);
  if (!index) return false;
  const Role& role = input.assignment.manifest.roles[index];
  const std::vector<int>& own = input.outline.functions[function].parameters;
  if (own.size() != role.parameters.size()) return true;
  const Type& wanted = role.parameters[input.matches[index].binding.order[position]].type;
  const Type& type = input.outline.node(own[position]).type;
  return wanted.reference || wanted.shape != Shape::kSingle || type.reference ||
         type.shape != Shape::kSingle;
}

RuleResult check_const_parameters(const RuleInput& input, const Rule& /*rule*/) {
  const Outline& outline = input.outline;
  RuleResult result;
  for (const FunctionId index : outline.functions.ids()) {
    const Function& function = outline.functions[index];
    if (!function.defined() || !function.callable || outline.is_stub(function)) continue;
    Strings names;
    for (size_t at = 0; at < function.parameters.size(); ++at) {
      if (is_signatures_business(input, index, at) ||
          !could_be_const(outline, function.parameters[at]))
        continue;
      names.push_back(outline.node(function.parameters[at]).name);
    }
    if (names.empty()) continue;
    result.add({Code::kParameterNotConst,
                outline.position_of(index),
                {.function = function.name, .names = names}});
  }
  return result;
}

const RuleRegistration kConstParametersRule({
    .id = "const_parameters",
    .title = "parameters that never change are const",
    .check = check_const_parameters,
});

}  // namespace
}  // namespace coursekit
