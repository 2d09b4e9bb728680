#include "errors/declarations.h"

#include <set>

namespace coursekit {
namespace {

// The `vector` of the `vector<...>` that ends here, or -1.
int vector_ending_at(const SourceWords& words, int index) {
  if (!words.is(index, "> >>")) return -1;
  while (words.is_type(index - 1) || words.is(index - 1, "< :: std >")) --index;
  return words.is(index - 1, "vector") ? index - 1 : -1;
}

int scope_end_of(const SourceWords& words, int name) {
  const int opener = words.opener(name);
  const int closer = words.partner(opener);
  if (closer < 0) return words.size();
  if (words.is(opener, "{")) return closer;
  const bool has_body = words.is(closer + 1, "{") || words.is(opener - 1, "for if while");
  return has_body ? words.end_of_statement(closer + 1) : closer;
}

// Adds what a `const`, `&`, `*` or `[` says.
void add_mark(const std::string& mark, Declared& declared) {
  if (mark == "const") declared.type.constant = true;
  if (mark == "&") declared.type.reference = true;
  if (mark == "*") declared.pointer = true;
  if (mark == "*" || mark == "[") declared.type.shape = Shape::kArray;
}

bool opens_parameters(const SourceWords& words, int opening) {
  if (!words.is(opening, "(") || words.partner(opening) < 0) return false;
  return words.is(words.partner(opening) + 1, "{") || words.is(opening + 1, ") const std vector") ||
         words.is_type(opening + 1) || (words.opener(opening) < 0 && words.is_name(opening + 1));
}

}  // namespace

std::vector<Declared> declarations_in(const SourceWords& words) {
  std::vector<Declared> found;
  std::set<std::string> records{"ifstream", "ofstream", "stringstream", "istringstream"};
  Declared leader;  // of a list such as `int a, b;`
  for (int index = 0; index < words.size(); ++index) {
    if (words.is(index, "; )") && words.opener(index) <= words.opener(leader.at)) leader = {};
    if (!words.is_name(index)) continue;
    if (words.is(index - 1, "struct class enum")) records.insert(words[index]);
    if (!words.is(index + 1, "= == ; , ( ) [ { :")) continue;

    Declared declared{.name = words[index], .at = index};
    int type = index - 1;
    for (; words.is(type, "* & const"); --type) add_mark(words[type], declared);
    if (words.is(index + 1, "[")) add_mark("[", declared);
    type = vector_ending_at(words, type) < 0 ? type : vector_ending_at(words, type);
    if (words.is_type(type) || words.is(type, "vector") || records.contains(words[type])) {
      declared.type.base = words[type];
      while (words.is_type(type - 1) || words.is(type - 1, "const std ::"))
        add_mark(words[--type], declared);
      const int opener = words.opener(index);
      if (!words.is(opener, "(") || words.is(opener - 1, "for")) leader = declared;
    } else if (words.is(type, ",") && leader.at >= 0 &&
               words.opener(index) == words.opener(leader.at)) {
      declared.type.base = leader.type.base;
      declared.type.constant = leader.type.constant;
    } else {
      continue;
    }
    declared.scope_end = scope_end_of(words, index);
    declared.function = opens_parameters(words, index + 1);
    if (declared.function && words.is(words.partner(index + 1) + 1, "{"))
      declared.body = words.partner(index + 1) + 1;
    found.push_back(declared);
  }
  return found;
}

std::vector<Declared> parameters_of(const SourceWords& words, const Declared& function) {
  std::vector<Declared> parameters;
  for (const Stretch item : words.items(function.at + 1)) {
    if (item.size() == 1 && words.is(item.first, "void")) continue;
    Declared& parameter = parameters.emplace_back();
    for (int index = item.first; index < item.stop && !words.is(index, "="); ++index) {
      add_mark(words[index], parameter);
      if (words.is(index, "[")) break;
      if (words.is(index, "std") || (!words.is_name(index) && !words.is_type(index))) continue;
      // Only the last word can be the name.
      if (parameter.type.base.empty() && parameter.at >= 0) parameter.type.base = parameter.name;
      if (words.is_name(index)) {
        parameter.name = words[index];
        parameter.at = index;
      } else {
        parameter.type.base = trim(parameter.type.base + " " + words[index]);
      }
    }
  }
  return parameters;
}

}  // namespace coursekit
