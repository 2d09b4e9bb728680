#include "rules/function_commentary.h"

#include "base/pattern.h"

namespace coursekit {

std::vector<int> declarations_of(const Function& function) {
  std::vector<int> declarations = function.prototypes;
  declarations.push_back(function.definition);
  return declarations;
}

std::vector<Function> written_functions(const Outline& outline) {
  std::vector<Function> found;
  for (const Function& function : outline.functions) {
    if (!function.defined() || function.is_implicit() || function.name == "main") continue;
    found.push_back(function);
    for (const Function& other : outline.functions) {
      if (function.prototypes.empty() && !other.defined() && same_name(other.name, function.name))
        found.back().prototypes = other.prototypes;
    }
  }
  return found;
}

std::string comment_of(const Function& function, const Outline& outline,
                       const Commentary& commentary) {
  std::string text;
  for (const int index : declarations_of(function)) {
    const Node& node = outline.node(index);
    const bool defines = index == function.definition;
    const std::string above = commentary.own_text(commentary.above(node.begin));
    if (!search(above,
                R"((?i)^\W*(function |my |the )*(prototypes?|declarations|definitions)\W*$)"))
      text += above;
    text += commentary.own_text(commentary.within_and_beside(
        node.begin, defines ? outline.node(function.body).begin : node.end));
    if (defines)
      text += commentary.own_text(commentary.first_inside(outline.node(function.body).begin));
    if (!defines) text += commentary.own_text(commentary.below(node.end));
  }
  return text;
}

}  // namespace coursekit
