// Changes the value of the student's named constant, builds that copy and plays it. The rule
// `named_constant` reads the screen to see whether the program really uses the constant.
#include "observe/changed_constant.h"

#include <cstdlib>
#include <map>

#include "observe/run.h"
#include "program/adapter.h"
#include "program/program.h"

namespace coursekit {
namespace {

// However it is spelled: 23, 23u, 23.0 or 0x17.
bool is_literal_for(std::string_view token, const std::string& value) {
  const std::string digits = replace_all(token, "'", "");
  if (token.empty() || !is_digit(token.front())) return false;
  return contains(digits, ".") ? std::strtod(digits.c_str(), nullptr) == std::stod(value)
                               : std::strtoll(digits.c_str(), nullptr, 0) == std::stoll(value);
}

// The named constants that have the value.
struct Definitions {
  std::map<int, int> places;  // of the text that gives them the value: each begin with its end
  Strings names;
};

// As in `int pile = START;`, which shows the value of a macro that is an expression.
bool initializes_with(const Outline& outline, std::string_view macro, const std::string& value) {
  return ranges::any_of(outline.find(Kind::kVariable), [&](int variable) {
    const Node& node = outline.node(variable);
    const size_t name = outline.token_from(node.at);
    const std::vector<Token>& tokens = outline.tree.tokens;
    return node.has_value && node.value == std::stod(value) && name + 3 < tokens.size() &&
           outline.text_of(tokens[name + 2]) == macro &&
           contains(";,)}", outline.text_of(tokens[name + 3]));
  });
}

Definitions definitions_of(const Outline& outline, const std::string& value) {
  const std::vector<Token>& tokens = outline.tree.tokens;
  Definitions found;
  const auto add_literals = [&](size_t begin, size_t end) {
    bool any = false;
    for (size_t at = begin; at < end; ++at) {
      if (!is_literal_for(outline.text_of(tokens[at]), value)) continue;
      found.places[tokens[at].begin] = tokens[at].end;
      any = true;
    }
    return any;
  };
  for (int index = 0; index < std::ssize(outline.tree.nodes); ++index) {
    const Node& node = outline.node(index);
    const bool constant = node.kind == Kind::kEnumerator || node.type.constant;
    if (!constant || !node.has_value || node.value != std::stod(value) || node.after == index + 1)
      continue;
    found.names.push_back(node.name);
    if (add_literals(outline.token_from(node.at), outline.token_from(node.end))) continue;
    const Node& initial = outline.node(outline.children(index).back());
    const int brace = outline.text[initial.begin] == '{' ? 1 : 0;
    found.places[initial.begin + brace] = initial.end - brace;
  }
  for (const Macro& macro : outline.constant_macros()) {
    const std::string_view name = outline.text_of(tokens[macro.name]);
    if (!add_literals(macro.name, macro.end)) {
      if (!initializes_with(outline, name, value)) continue;
      found.places[tokens[macro.name + 1].begin] = tokens[macro.end - 1].end;
    }
    found.names.emplace_back(name);
  }
  return found;
}

}  // namespace

ChangedConstant change_constant(const Assignment& assignment, const Program& original) {
  const Manifest& manifest = assignment.manifest;
  const auto rule = ranges::find(manifest.rules, "named_constant", &Rule::id);
  if (rule == manifest.rules.end()) return {};
  const Outline& outline = original.outline();
  const std::string& value = rule->options.at("value").front();
  const Definitions definitions = definitions_of(outline, value);
  const std::map<int, int>& places = definitions.places;
  if (places.empty()) return {};
  ChangedConstant changed;
  changed.at = outline.position_at(places.begin()->first);
  if (outline.tree.has_errors) return changed;  // it will hardly compile

  const std::vector<Token>& tokens = outline.tree.tokens;
  const auto is_named = [&](const Token& token) {
    return has(definitions.names, outline.text_of(token));
  };
  changed.used = ranges::count_if(tokens, is_named) > std::ssize(definitions.names);
  changed.written_again = ranges::any_of(tokens, [&](const Token& token) {
    return !places.contains(token.begin) && is_literal_for(outline.text_of(token), value);
  });

  std::string text = outline.text;
  for (auto place = places.rbegin(); place != places.rend(); ++place)
    text.replace(place->first, place->second - place->first, rule->options.at("change_to").front());
  // The copy is not parsed, so its adapter cannot know which ordinary words have become macros.
  Program copy(text + "\n\n" + undefine_macros(outline), original);
  changed.compiles = !copy.build();
  changed.screen =
      changed.compiles ? screen_of(*copy.call({.typed = rule->options.at("typing")})) : Screen{};
  return changed;
}

}  // namespace coursekit
