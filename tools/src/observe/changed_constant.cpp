// A constant that nothing depends on is no constant, so it is changed, and the game played.
#include "observe/changed_constant.h"

#include <map>

#include "observe/run.h"
#include "program/program.h"

namespace coursekit {
namespace {

// The places in the text that give a named constant the value: each begin with its end.
std::map<int, int> definitions_of(const Outline& outline, const std::string& value) {
  const std::vector<Token>& tokens = outline.tree.tokens;
  std::map<int, int> places;
  const auto add_literals = [&](size_t begin, size_t end) {
    const size_t before = places.size();
    for (size_t at = begin; at < end; ++at) {
      if (outline.text_of(tokens[at]) == value) places[tokens[at].begin] = tokens[at].end;
    }
    return places.size() > before;
  };
  for (int index = 0; index < std::ssize(outline.tree.nodes); ++index) {
    const Node& node = outline.node(index);
    const bool constant = node.kind == Kind::kEnumerator || node.type.constant;
    if (!constant || !node.has_value || node.value != std::stod(value) || node.after == index + 1)
      continue;
    const Node& initial = outline.node(outline.children(index).back());
    if (!add_literals(outline.token_from(node.at), outline.token_from(node.end)) &&
        outline.text[initial.begin] != '{') {
      places[initial.begin] = initial.end;
    }
  }
  for (const Macro& macro : outline.constant_macros()) add_literals(macro.name, macro.end);
  return places;
}

}  // namespace

ChangedConstant change_constant(const Assignment& assignment, const Program& original) {
  const Manifest& manifest = assignment.manifest;
  const auto rule = ranges::find(manifest.rules, "named_constant", &Rule::id);
  if (rule == manifest.rules.end()) return {};
  const Outline& outline = original.outline();
  const std::map<int, int> places = definitions_of(outline, rule->options.at("value").front());
  if (places.empty()) return {};
  ChangedConstant changed;
  changed.at = outline.position_at(places.begin()->first);
  if (outline.tree.has_errors) return changed;  // it will hardly compile

  std::string text = outline.text;
  for (auto place = places.rbegin(); place != places.rend(); ++place)
    text.replace(place->first, place->second - place->first, rule->options.at("change_to").front());
  Program copy(text, original);
  changed.compiles = !copy.build();
  changed.screen =
      changed.compiles ? screen_of(*copy.call({.typed = rule->options.at("typing")})) : Screen{};
  return changed;
}

}  // namespace coursekit
