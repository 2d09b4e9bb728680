#include "parse/unset.h"

namespace coursekit {
namespace {

// Its first use is `x = ...` or `cin >> x`, and no condition stands between that and its
// declaration.
bool is_plainly_set(const Outline& outline, int variable, int block) {
  const std::vector<int> names = outline.find(Kind::kName, block);
  const auto is_use = [&](int name) {
    return outline.node(name).identity == outline.node(variable).identity;
  };
  const auto use = ranges::find_if(names, is_use);
  if (use == names.end()) return true;
  const int user = outline.node(*use).parent;
  const bool assigns = outline.kind(user) == Kind::kBinary && outline.operator_of(user) == "=" &&
                       ranges::count_if(outline.find(Kind::kName, user), is_use) == 1;
  if (!assigns && !(outline.kind(user) == Kind::kCall && outline.node(user).name == "operator>>"))
    return false;
  for (int inner = user, outer = outline.node(user).parent; outer != block;
       inner = outer, outer = outline.node(outer).parent) {
    const Kind kind = outline.kind(outer);
    const bool branches =
        kind == Kind::kIf || kind == Kind::kWhile || kind == Kind::kFor || kind == Kind::kSwitch;
    if (branches && inner != outer + 1) return false;  // the first part of each always runs
  }
  return true;
}

// A variable that is declared with such a word starts as 0.
bool is_lasting_storage(const std::string& word) {
  return word == "static" || word == "extern" || word == "thread_local";
}

}  // namespace

std::vector<int> maybe_unset_variables(const Outline& outline, int within) {
  std::vector<int> variables = outline.find(Kind::kVariable, within);
  std::erase_if(variables, [&](int variable) {
    const Node& node = outline.node(variable);
    if (outline.kind(node.parent) != Kind::kDeclaration || node.after != variable + 1) return true;
    const Node& statement = outline.node(node.parent);
    // A bool is left to the sanitizer; see program/instrument.cpp.
    return !node.type.number || node.type.shape != Shape::kSingle || node.type.base == "bool" ||
           node.type.constant || outline.kind(statement.parent) != Kind::kBlock ||
           !outline.text_of(statement).ends_with(';') ||
           ranges::any_of(outline.tokens_of(node.parent), is_lasting_storage) ||
           outline.enclosing(Kind::kLambda, variable) >= 0 ||
           is_plainly_set(outline, variable, statement.parent);
  });
  return variables;
}

}  // namespace coursekit
