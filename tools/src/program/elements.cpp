// Memory that was never set holds a known byte throughout, so an element's value tells.
#include "program/elements.h"

#include <fmt/format.h>

#include "injected/protocol.h"
#include "parse/syntax.h"
#include "program/instrument.h"

namespace coursekit {
namespace {

// The `int` of `values[i]`; null unless `values` is the name of an array of numbers.
const Type* element_type_of(const Outline& outline, int subscript, std::string& name) {
  int array = subscript;
  int depth = 0;
  for (; outline.kind(array) == Kind::kSubscript; ++depth) array = outline.bare(array + 1);
  if (outline.kind(array) != Kind::kName || outline.node(array).identity < 0) return nullptr;
  const auto declaration = ranges::find_if(outline.tree.nodes, [&](const Node& node) {
    return (node.kind == Kind::kVariable || node.kind == Kind::kParameter ||
            node.kind == Kind::kField) &&
           node.identity == outline.node(array).identity;
  });
  if (declaration == outline.tree.nodes.end()) return nullptr;
  const Type* type = &declaration->type;
  for (; depth > 0 && type->shape == Shape::kArray; --depth) type = &type->element();
  name = declaration->name;
  return depth == 0 && type->is_number() ? type : nullptr;
}

// A plain copy does no harm, and the copy is then seen to be unset in its turn.
bool is_used(const Outline& outline, int subscript) {
  int inner = subscript;
  bool read = false;
  for (int outer = outline.node(inner).parent;
       outline.kind(outer) == Kind::kParentheses || outline.kind(outer) == Kind::kConversion;
       inner = outer, outer = outline.node(outer).parent)
    read = read || outline.kind(outer) == Kind::kConversion;
  const int user = outline.node(inner).parent;
  const bool operates = outline.kind(user) == Kind::kBinary || outline.kind(user) == Kind::kUnary;
  const std::string sign = operates ? outline.operator_of(user) : "";
  if (!read) return has(Strings{"+=", "-=", "*=", "/=", "%=", "++", "--"}, sign);
  if (outline.kind(user) == Kind::kCall) return outline.node(user).identity < 0;  // the library's
  return sign != "=" && outline.kind(user) != Kind::kVariable &&
         outline.kind(user) != Kind::kReturn;
}

// It is worked out once more for the check, so it may have no call, assignment or macro in it.
bool can_be_repeated(const Outline& outline, int subscript) {
  const Strings tokens = outline.tokens_of(subscript);
  const auto changes = [](const std::string& token) {
    return token == "++" || token == "--" || token.ends_with('=');
  };
  return !tokens.empty() && tokens.back() == "]" && ranges::none_of(tokens, changes) &&
         !has(outline.text_of(outline.node(subscript)), '\n') &&
         outline.find(Kind::kCall, subscript).empty() &&
         ranges::none_of(outline.find(Kind::kUnary, subscript),
                         [&](int sign) { return outline.operator_of(sign) != "-"; });
}

// A getter that returns such a member is the first place where that shows.
void check_members(const Outline& outline, std::map<int, std::string>& additions) {
  for (const Function& method : outline.functions) {
    if (!method.takes_object() || !method.defined() || !takes_additions(outline, method)) continue;
    for (const int name : outline.find(Kind::kName, method.body)) {
      const Node& node = outline.node(name);
      const int field = declaration_of(outline, name);
      const bool is_returned = outline.kind(parent_of(outline, name)) == Kind::kReturn &&
                               outline.kind(node.parent) == Kind::kConversion &&
                               !method.returns.reference;
      if (outline.kind(field) != Kind::kField || !node.type.is_number() ||
          outline.node(field).type.size < 4 || !outline.text_of(node).ends_with(node.name) ||
          !(is_returned || is_used(outline, name)))
        continue;
      additions[node.begin] += fmt::format("(coursekit_use_member(this->{0}, {1}, \"{0}\"), ",
                                           node.name, outline.node(field).type.size);
      additions[node.end].insert(0, ")");
    }
  }
}

// The compilers' own filling of a `char` is one that programs also draw with.
void fill_unset_characters(const Outline& outline, std::map<int, std::string>& additions) {
  for (const int variable : outline.find(Kind::kVariable)) {
    const Node& node = outline.node(variable);
    if (node.type.shape != Shape::kArray || node.type.indirect || node.type.base != "char" ||
        outline.kind(node.parent) != Kind::kDeclaration)
      continue;
    const Node& statement = outline.node(node.parent);
    const Strings after_name = outline.tokens_between(node.at, node.end);
    if (outline.kind(statement.parent) == Kind::kBlock && after_name.size() > 1 &&
        after_name.back() == "]" && !has(after_name, "=") &&
        outline.text_of(statement).starts_with("char") && outline.text_of(statement).ends_with(';'))
      additions[statement.end].insert(
          0, fmt::format(" __builtin_memset(&{0}, {1}, sizeof {0});", node.name, kUnsetByte));
  }
}

}  // namespace

void check_elements(const Outline& outline, std::map<int, std::string>& additions) {
  fill_unset_characters(outline, additions);
  check_members(outline, additions);
  for (const int subscript : outline.find(Kind::kSubscript)) {
    if (outline.enclosing(Kind::kBlock, subscript) < 0 || !is_used(outline, subscript) ||
        !can_be_repeated(outline, subscript))
      continue;
    std::string name;
    const Type* type = element_type_of(outline, subscript, name);
    // In a smaller type, the filling is too likely to be a real value.
    if (type == nullptr || (type->size < 4 && type->base != "char")) continue;
    const Node& node = outline.node(subscript);
    additions[node.begin] +=
        fmt::format("(coursekit_use({}, {}, \"{}\"), ", outline.text_of(node), type->size, name);
    additions[node.end].insert(0, ")");
  }
}

}  // namespace coursekit
