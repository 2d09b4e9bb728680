#include "parse/outline.h"

#include <map>

namespace coursekit {
namespace {

std::string qualified_name(const Outline& outline, int index) {
  std::string name = "::" + outline.node(index).name;
  while ((index = outline.node(index).parent) >= 0) {
    const bool is_scope =
        outline.kind(index) == Kind::kNamespace || outline.kind(index) == Kind::kRecord;
    if (is_scope && !outline.node(index).name.empty())
      name.insert(0, "::" + outline.node(index).name);
  }
  return name;
}

void add_declaration(const Outline& outline, int index, Function& function) {
  const Node& node = outline.node(index);
  std::vector<int> parameters;
  int body = -1;
  for (const int child : outline.children(index)) {
    if (outline.kind(child) == Kind::kParameter) parameters.push_back(child);
    if (outline.kind(child) == Kind::kBlock) body = child;
  }
  if (body < 0 && outline.text_of(node).ends_with('}')) {  // a body that is one `try`
    const std::vector<int> blocks = outline.find(Kind::kBlock, index);
    if (!blocks.empty()) body = blocks.front();
  }
  if (function.name.empty()) {
    function.name = node.name;
    function.qualified_name = qualified_name(outline, index);
    function.callable = node.kind == Kind::kFunction && !node.variadic && node.name != "main" &&
                        words_of(node.name) == Strings{node.name};
    function.membership = node.membership;
    if (function.is_member()) {
      function.name.insert(0, outline.node(node.parent).name + "::");
      function.callable = function.takes_object() && node.membership != Membership::kDestructor &&
                          !node.variadic && outline.node(index + 1).type.is_class &&
                          outline.enclosing(Kind::kRecord, node.parent) < 0;
    }
  }
  if (!function.defined()) {
    function.parameters = parameters;
    function.returns = node.type;
  }
  if (body < 0) {
    function.prototypes.push_back(index);
  } else {
    function.definition = index;
    function.body = body;
  }
}

}  // namespace

Outline::Outline(std::string source, Tree parsed)
    : text(std::move(source)), lines(text), tree(std::move(parsed)), line_starts_{0} {
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n') line_starts_.push_back(static_cast<int>(at) + 1);
  }
  if (is_joined(text)) {
    std::erase_if(tree.tokens,
                  [&](const Token& token) { return lines.is_kits(line_at(token.begin)); });
    for (Node& one : tree.nodes) {
      if (one.kind != Kind::kFunction) one.name = one.name.substr(0, one.name.find(kApartSuffix));
    }
  }
  collect_functions();
}

void Outline::collect_functions() {
  for (int index = 0; index < std::ssize(tree.nodes); ++index) {
    const bool is_function = kind(index) == Kind::kFunction || kind(index) == Kind::kTemplate;
    if (!is_function || node(index).identity < 0 ||
        (enclosing(Kind::kRecord, index) >= 0 && node(index).membership == Membership::kNone))
      continue;
    // A method that its class does not declare is an error.
    if (node(index).membership != Membership::kNone && kind(node(index).parent) != Kind::kRecord &&
        !by_identity_.contains(node(index).identity))
      continue;
    const auto [entry, added] =
        by_identity_.emplace(node(index).identity, FunctionId(std::ssize(functions)));
    if (added) functions.emplace_back();
    Function& function = functions[entry->second];
    add_declaration(*this, index, function);
    if (function.qualified_name == "::main" && function.defined()) main = entry->second;
  }
  for (Function& function : functions) {
    if (!function.defined()) continue;
    for (int use = function.definition + 1; use < node(function.definition).after; ++use) {
      const FunctionId callee = function_named_by(use);
      if (callee && !has(function.calls, callee)) function.calls.push_back(callee);
    }
  }
}

FunctionId Outline::function_named_by(int index) const {
  const auto found = by_identity_.find(node(index).identity);
  return (kind(index) == Kind::kName || kind(index) == Kind::kCall) && found != by_identity_.end()
             ? found->second
             : FunctionId();
}

std::vector<int> Outline::children(int index) const {
  std::vector<int> found;
  for (int child = index + 1; child < node(index).after; child = node(child).after) {
    found.push_back(child);
  }
  return found;
}

std::vector<int> Outline::find(Kind wanted, int index) const {
  const int stop = index < 0 ? static_cast<int>(tree.nodes.size()) : node(index).after;
  std::vector<int> found;
  for (int at = index + 1; at < stop; ++at) {
    if (kind(at) == wanted) found.push_back(at);
  }
  return found;
}

int Outline::enclosing(Kind wanted, int index) const {
  do {
    index = node(index).parent;
  } while (index >= 0 && kind(index) != wanted);
  return index;
}

int Outline::bare(int index) const {
  while ((kind(index) == Kind::kConversion || kind(index) == Kind::kParentheses) &&
         node(index).after > index + 1) {
    ++index;
  }
  return index;
}

std::string Outline::operator_of(int index) const {
  if (node(index).after == index + 1) return "";
  const Node& operand = node(index + 1);
  const bool prefix = operand.begin > node(index).begin;
  size_t token = token_from(prefix ? node(index).begin : operand.end);
  while (token < tree.tokens.size() && tree.tokens[token].comment) ++token;
  return token < tree.tokens.size() ? std::string(text_of(tree.tokens[token])) : "";
}

// libclang does not say. Brackets inside parentheses or braces are a value's, as in `new
// int(a[0])`.
bool Outline::is_array_form(int index) const {
  const Strings tokens = tokens_of(index);
  if (kind(index) == Kind::kDelete) {
    const auto keyword = ranges::find(tokens, "delete");
    return tokens.end() - keyword > 1 && *(keyword + 1) == "[";
  }
  int depth = 0;
  for (const std::string& token : tokens) {
    if (token == "[" && depth == 0) return true;
    if (token == "(" || token == "{") ++depth;
    if (token == ")" || token == "}") --depth;
  }
  return false;
}

std::vector<int> Outline::on_line(Kind wanted, int line) const {
  std::vector<int> found = find(wanted);
  std::erase_if(found, [&](int index) { return line_of(index) != line; });
  return found;
}

Strings Outline::tokens_between(int begin, int end) const {
  Strings found;
  for (size_t at = token_from(begin), stop = token_from(end); at < stop; ++at) {
    if (!tree.tokens[at].comment) found.emplace_back(text_of(tree.tokens[at]));
  }
  return found;
}

size_t Outline::token_from(int offset) const {
  return ranges::partition_point(tree.tokens,
                                 [&](const Token& token) { return token.begin < offset; }) -
         tree.tokens.begin();
}

int Outline::line_at(int offset) const {
  return static_cast<int>(ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

Quotation Outline::quote(int line) const {
  constexpr size_t kLongestLine = 300;
  const int count = static_cast<int>(line_starts_.size()) - (text.ends_with('\n') ? 1 : 0);
  if (line < 1 || line > count) return {};
  const auto is_beside = [&](int other) {
    return other >= 1 && other <= count && !lines.is_kits(other) && !lines.is_kits(line);
  };
  Quotation quotation{is_beside(line - 1) ? line - 1 : line};
  for (int each = quotation.first_line; each <= (is_beside(line + 1) ? line + 1 : line); ++each)
    quotation.lines.push_back(capped(line_text(each), kLongestLine));
  return quotation;
}

std::string_view Outline::line_text(int line) const {
  if (line < 1 || line > std::ssize(line_starts_)) return "";
  const std::string_view rest = std::string_view(text).substr(line_start(line));
  return rest.substr(0, rest.find('\n'));
}

Position Outline::position_at(int offset) const {
  const int line = line_at(offset);
  const std::string_view before = line_text(line).substr(0, offset - line_start(line));
  return {line, static_cast<int>(character_count(before)) + 1};
}

Position Outline::start_of_line(int line) const {
  const size_t indent = line_text(line).find_first_not_of(" \t");
  return {line, indent == std::string::npos ? 0 : static_cast<int>(indent) + 1};
}

Position Outline::position_of(FunctionId function) const {
  const Function& own = functions[function];
  return position_of(own.defined() ? own.definition : own.prototypes.front());
}

std::vector<FunctionId> Outline::reachable_from(FunctionId function) const {
  std::vector<FunctionId> found{function};
  for (size_t next = 0; next < found.size(); ++next) {
    for (const FunctionId callee : functions[found[next]].calls) {
      if (!has(found, callee)) found.push_back(callee);
    }
  }
  return found;
}

FunctionId Outline::function_at(int line) const {
  return functions.id_where([&](const Function& function) {
    return function.defined() && !function.is_implicit() &&
           line_at(node(function.definition).begin) <= line &&
           line <= line_at(node(function.definition).end);
  });
}

FunctionId Outline::definition_named(const std::string& name) const {
  return functions.id_where(
      [&](const Function& function) { return function.defined() && function.name == name; });
}

std::vector<FunctionId> Outline::callers_of(FunctionId function) const {
  std::vector<FunctionId> callers = functions.ids();
  std::erase_if(callers, [&](FunctionId other) { return !has(functions[other].calls, function); });
  return callers;
}

bool Outline::is_stub(const Function& function) const {
  const bool has_initializers =
      function.is_constructor() && node(function.parameters.back()).after < function.body;
  if (function.is_implicit() || has_initializers) return false;
  const std::vector<int> statements = children(function.body);
  if (statements.size() != 1) return statements.empty();
  const int statement = statements.front();
  if (kind(statement) != Kind::kReturn) return false;
  return children(statement).empty() || kind(bare(statement + 1)) == Kind::kLiteral;
}

std::vector<Macro> Outline::constant_macros() const {
  const std::vector<Token>& tokens = tree.tokens;
  std::vector<Macro> macros;
  for (size_t name = 2; name + 1 < tokens.size(); ++name) {
    if (text_of(tokens[name - 2]) != "#" || text_of(tokens[name - 1]) != "define") continue;
    size_t end = name + 1;
    while (end < tokens.size() && !tokens[end].comment &&
           line_at(tokens[end].begin) == line_at(tokens[name].begin))
      ++end;
    const bool takes_arguments = text[tokens[name].end] == '(';
    if (end > name + 1 && !takes_arguments) macros.push_back({name, end});
  }
  return macros;
}

}  // namespace coursekit
