#include "errors/declarations.h"

#include <set>

namespace coursekit {
namespace {

// The `vector` of the `vector<...>` that ends here, or -1.
int vector_ending_at(const TokenList& tokens, int index) {
  if (!tokens.is(index, "> >>")) return -1;
  while (tokens.is_type(index - 1) || tokens.is(index - 1, "< :: std >")) --index;
  return tokens.is(index - 1, "vector") ? index - 1 : -1;
}

int scope_end_of(const TokenList& tokens, int name) {
  const int opener = tokens.opener(name);
  const int closer = tokens.partner(opener);
  if (closer < 0) return tokens.size();
  if (tokens.is(opener, "{")) return closer;
  const bool has_body = tokens.is(closer + 1, "{") || tokens.is(opener - 1, "for if while");
  return has_body ? tokens.end_of_statement(closer + 1) : closer;
}

// Adds what a `const`, `&`, `*` or `[` says.
void add_mark(const std::string& mark, Declared& declared) {
  if (mark == "const") declared.type.constant = true;
  if (mark == "&") declared.type.reference = true;
  if (mark == "*") declared.pointer = true;
  if (mark == "*" || mark == "[") declared.type.shape = Shape::kArray;
}

bool opens_parameters(const TokenList& tokens, int opening) {
  if (!tokens.is(opening, "(") || tokens.partner(opening) < 0) return false;
  return tokens.is(tokens.partner(opening) + 1, "{") ||
         tokens.is(opening + 1, ") const std vector") || tokens.is_type(opening + 1) ||
         (tokens.opener(opening) < 0 && tokens.is_name(opening + 1));
}

}  // namespace

std::vector<Declared> declarations_in(const TokenList& tokens) {
  std::vector<Declared> found;
  std::set<std::string> records{"ifstream", "ofstream", "stringstream", "istringstream"};
  Declared leader;  // of a list such as `int a, b;`
  for (int index = 0; index < tokens.size(); ++index) {
    if (tokens.is(index, "; )") && tokens.opener(index) <= tokens.opener(leader.at)) leader = {};
    if (!tokens.is_name(index)) continue;
    if (tokens.is(index - 1, "struct class enum")) records.insert(tokens[index]);
    if (!tokens.is(index + 1, "= == ; , ( ) [ { :")) continue;

    Declared declared{.name = tokens[index], .at = index};
    int type = index - 1;
    for (; tokens.is(type, "* & const"); --type) add_mark(tokens[type], declared);
    if (tokens.is(index + 1, "[")) add_mark("[", declared);
    type = vector_ending_at(tokens, type) < 0 ? type : vector_ending_at(tokens, type);
    if (tokens.is_type(type) || tokens.is(type, "vector") || records.contains(tokens[type])) {
      declared.type.base = tokens[type];
      while (tokens.is_type(type - 1) || tokens.is(type - 1, "const std ::"))
        add_mark(tokens[--type], declared);
      const int opener = tokens.opener(index);
      if (!tokens.is(opener, "(") || tokens.is(opener - 1, "for")) leader = declared;
    } else if (tokens.is(type, ",") && leader.at >= 0 &&
               tokens.opener(index) == tokens.opener(leader.at)) {
      declared.type.base = leader.type.base;
      declared.type.constant = leader.type.constant;
    } else {
      continue;
    }
    declared.scope_end = scope_end_of(tokens, index);
    declared.function = opens_parameters(tokens, index + 1);
    if (declared.function && tokens.is(tokens.partner(index + 1) + 1, "{"))
      declared.body = tokens.partner(index + 1) + 1;
    found.push_back(declared);
  }
  return found;
}

std::vector<Declared> parameters_of(const TokenList& tokens, const Declared& function) {
  std::vector<Declared> parameters;
  for (const TokenRange item : tokens.items(function.at + 1)) {
    if (item.size() == 1 && tokens.is(item.first, "void")) continue;
    Declared& parameter = parameters.emplace_back();
    for (int index = item.first; index < item.stop && !tokens.is(index, "="); ++index) {
      add_mark(tokens[index], parameter);
      if (tokens.is(index, "[")) break;
      if (tokens.is(index, "std") || (!tokens.is_name(index) && !tokens.is_type(index))) continue;
      // Only the last token can be the name.
      if (parameter.type.base.empty() && parameter.at >= 0) parameter.type.base = parameter.name;
      if (tokens.is_name(index)) {
        parameter.name = tokens[index];
        parameter.at = index;
      } else {
        parameter.type.base = trim(parameter.type.base + " " + tokens[index]);
      }
    }
  }
  return parameters;
}

}  // namespace coursekit
