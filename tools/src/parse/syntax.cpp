#include "parse/syntax.h"

#include <array>

namespace coursekit {
namespace {

// Comments are passed over. A step of -1 gives the token before the offset.
std::string_view token_beside(const Outline& outline, int offset, int step) {
  const std::vector<Token>& tokens = outline.tree.tokens;
  auto at = static_cast<ptrdiff_t>(outline.token_from(offset)) + std::min(step, 0);
  while (at >= 0 && at < std::ssize(tokens) && tokens[at].comment) at += step;
  return at >= 0 && at < std::ssize(tokens) ? outline.text_of(tokens[at]) : "";
}

// The tree does not say which parts of a `for` are left out, so they are known by their neighbours.
int part_between(const Outline& outline, int loop, std::string_view before,
                 std::string_view after) {
  if (outline.kind(loop) != Kind::kFor) return -1;
  for (const int part : outline.children(loop)) {
    const Node& node = outline.node(part);
    const bool ends_so = node.kind == Kind::kDeclaration
                             ? after == ";"
                             : token_beside(outline, node.end, 1) == after;
    if (token_beside(outline, node.begin, -1) == before && ends_so) return part;
  }
  return -1;
}

}  // namespace

int top_of(const Outline& outline, int expression) {
  while (has(std::array{Kind::kConversion, Kind::kParentheses},
             outline.kind(outline.node(expression).parent)))
    expression = outline.node(expression).parent;
  return expression;
}

int parent_of(const Outline& outline, int expression) {
  return outline.node(top_of(outline, expression)).parent;
}

std::vector<int> operands_of(const Outline& outline, int expression) {
  std::vector<int> operands = outline.children(expression);
  for (int& operand : operands) operand = outline.bare(operand);
  if (outline.kind(expression) == Kind::kCall) {
    std::erase_if(operands, [&](int operand) {
      return (outline.kind(operand) == Kind::kName || outline.kind(operand) == Kind::kOther) &&
             !outline.node(operand).name.empty() &&
             outline.node(operand).name == outline.node(expression).name;
    });
  }
  return operands;
}

std::string sign_of(const Outline& outline, int node) {
  const bool operates = outline.kind(node) == Kind::kBinary || outline.kind(node) == Kind::kUnary;
  return operates ? outline.operator_of(node) : "";
}

bool is_assignment(const Outline& outline, int node) {
  static const Strings signs{"=", "+=", "-=", "*=", "/=", "%=", "++", "--"};
  return has(signs, sign_of(outline, node));
}

bool is_comparison(const Outline& outline, int node) {
  static const Strings signs{"<", "<=", ">", ">=", "==", "!="};
  return has(signs, sign_of(outline, node));
}

bool is_own_call(const Outline& outline, int node) {
  const FunctionId function =
      outline.kind(node) == Kind::kCall ? outline.function_named_by(node) : FunctionId();
  return function && outline.definition_named(outline.functions[function].name);
}

bool is_loop(const Outline& outline, int node) {
  return has(std::array{Kind::kFor, Kind::kWhile, Kind::kDo}, outline.kind(node));
}

int loop_repeating(const Outline& outline, int node) {
  for (int outer = outline.node(node).parent; outer >= 0;
       node = outer, outer = outline.node(outer).parent) {
    if (is_loop(outline, outer) && node != start_of(outline, outer)) return outer;
  }
  return -1;
}

std::vector<int> loops_around_line(const Outline& outline, int line) {
  std::vector<int> loops;
  for (int node = 0; node < std::ssize(outline.tree.nodes); ++node) {
    if (is_loop(outline, node) && outline.line_of(node) <= line &&
        line <= outline.line_at(outline.node(node).end - 1))
      loops.push_back(node);
  }
  return loops;
}

int condition_of(const Outline& outline, int statement) {
  switch (outline.kind(statement)) {
    case Kind::kFor: return part_between(outline, statement, ";", ";");
    case Kind::kDo: return outline.children(statement).back();
    case Kind::kIf:
    case Kind::kWhile: {
      const Kind first = outline.kind(statement + 1);
      return first == Kind::kVariable || first == Kind::kDeclaration ? -1 : statement + 1;
    }
    default: return -1;
  }
}

int start_of(const Outline& outline, int loop) {
  return part_between(outline, loop, "(", ";");
}

int step_of(const Outline& outline, int loop) {
  return part_between(outline, loop, ";", ")");
}

std::vector<int> bodies_of(const Outline& outline, int statement) {
  if (outline.kind(statement) == Kind::kDo) return {statement + 1};
  if (is_loop(outline, statement)) return {outline.children(statement).back()};
  if (outline.kind(statement) != Kind::kIf || condition_of(outline, statement) < 0) return {};
  const std::vector<int> parts = outline.children(statement);
  return {parts.begin() + 1, parts.end()};
}

bool has_empty_body(const Outline& outline, int loop) {
  const int body = bodies_of(outline, loop).front();
  return outline.kind(body) == Kind::kBlock && outline.children(body).empty();
}

bool is_case(const Outline& outline, int node) {
  if (node < 0 || outline.kind(node) != Kind::kOther) return false;
  const std::string_view first = token_beside(outline, outline.node(node).begin, 1);
  return first == "case" || first == "default";
}

bool is_statement(const Outline& outline, int node) {
  const int parent = outline.node(node).parent;
  if (parent < 0 || is_case(outline, node)) return false;
  return outline.kind(parent) == Kind::kBlock || has(bodies_of(outline, parent), node) ||
         (is_case(outline, parent) && node == outline.children(parent).back());
}

int end_of_statement(const Outline& outline, int statement) {
  const Node& node = outline.node(statement);
  const std::string_view text = outline.text_of(node);
  if (text.ends_with(';') || text.ends_with('}') || token_beside(outline, node.end, 1) != ";")
    return node.end;
  size_t token = outline.token_from(node.end);
  while (outline.tree.tokens[token].comment) ++token;
  return outline.tree.tokens[token].end;
}

std::string statement_text(const Outline& outline, int statement) {
  const int begin = outline.node(statement).begin;
  return outline.text.substr(begin, end_of_statement(outline, statement) - begin);
}

int declaration_of(const Outline& outline, int name) {
  if (outline.kind(name) != Kind::kName || outline.node(name).identity < 0) return -1;
  for (int index = name; index-- > 0;) {
    const Node& node = outline.node(index);
    if (node.identity == outline.node(name).identity &&
        (node.kind == Kind::kVariable || node.kind == Kind::kParameter))
      return index;
  }
  for (const int field : fields_in_sight(outline, name)) {
    if (outline.node(field).identity == outline.node(name).identity) return field;
  }
  return -1;
}

std::vector<int> fields_in_sight(const Outline& outline, int node) {
  const int method = outline.enclosing(Kind::kFunction, node);
  if (method < 0 || outline.node(method).membership < Membership::kMethod) return {};
  std::vector<int> fields = outline.find(Kind::kField);
  std::erase_if(fields, [&](int field) {
    return outline.node(field).parent < 0 ||
           outline.node(outline.node(field).parent).identity != outline.node(method + 1).identity;
  });
  return fields;
}

std::vector<int> variables_in_sight(const Outline& outline, int node) {
  std::vector<int> found;
  Strings names{"", kThis};
  for (int index = node; index-- > 0;) {
    const Node& variable = outline.node(index);
    if (variable.kind != Kind::kVariable && variable.kind != Kind::kParameter) continue;
    const int scope = outline.kind(variable.parent) == Kind::kDeclaration
                          ? outline.node(variable.parent).parent
                          : variable.parent;
    if (variable.after > node || (scope >= 0 && outline.node(scope).after <= node) ||
        has(names, variable.name))
      continue;
    names.push_back(variable.name);
    found.push_back(index);
  }
  // The members come after the method's own variables, and before the globals.
  auto place = ranges::find_if(found, [&](int variable) { return is_global(outline, variable); });
  for (const int field : fields_in_sight(outline, node)) {
    if (!has(names, outline.node(field).name)) place = found.insert(place, field) + 1;
  }
  return found;
}

bool is_global(const Outline& outline, int variable) {
  return ranges::none_of(std::array{Kind::kFunction, Kind::kTemplate, Kind::kLambda},
                         [&](Kind kind) { return outline.enclosing(kind, variable) >= 0; });
}

bool has_lasting_variables(const Outline& outline) {
  const auto is_changeable_global = [&](int variable) {
    const Type& type = outline.node(variable).type;
    return is_global(outline, variable) &&
           !(type.constant && !type.indirect && (type.is_number() || type.is_text()));
  };
  return ranges::any_of(outline.find(Kind::kVariable), is_changeable_global) ||
         ranges::any_of(outline.tree.tokens, [&](const Token& token) {
           return outline.text_of(token) == "static" || outline.text_of(token) == "thread_local";
         });
}

bool mentions(const Outline& outline, int node, int variable) {
  const auto nodes = outline.tree.nodes.begin();
  return node >= 0 &&
         std::any_of(nodes + node, nodes + outline.node(node).after, [&](const Node& one) {
           return one.kind == Kind::kName && one.identity == outline.node(variable).identity;
         });
}

std::vector<int> assignments_to(const Outline& outline, int variable, int node) {
  std::vector<int> found;
  for (int index = node; node >= 0 && index < outline.node(node).after; ++index) {
    if (is_assignment(outline, index) &&
        declaration_of(outline, outline.bare(index + 1)) == variable)
      found.push_back(index);
  }
  return found;
}

}  // namespace coursekit
