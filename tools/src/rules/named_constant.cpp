// A constant that nothing depends on is no constant, so this rule changes it and looks.
#include <fmt/core.h>

#include <map>

#include "rules/rules.h"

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
  for (const Macro& macro : constant_macros(outline)) add_literals(macro.name, macro.end);
  return places;
}

}  // namespace

RuleResult prove_named_constant(const Manifest& manifest, const Parsed& parsed,
                                Isolation isolation) {
  const Rule* rule =
      first(manifest.rules, [](const Rule& other) { return other.id == "named_constant"; });
  if (rule == nullptr) return {};
  const Outline& outline = parsed.outline;
  const std::string& value = rule->options.at("value").front();
  const std::string& changed = rule->options.at("change_to").front();
  const std::map<int, int> places = definitions_of(outline, value);
  if (places.empty())
    return {{{0, fmt::format("No named constant holds {}. Declare one with `const`, and use it.",
                             value)}},
            ""};
  if (outline.tree.has_errors)
    return {};  // it will hardly compile; if it does, nothing is held against it

  std::string text = outline.text;
  for (auto place = places.rbegin(); place != places.rend(); ++place) {
    text.replace(place->first, place->second - place->first, changed);
  }
  const Workspace workspace(isolation);
  Strings shown;
  if (!build(workspace, {Outline(text, {}), parsed.headers})) {
    Program program(workspace);
    Request request;
    request.typed = rule->options.at("typing");
    shown = words_of(join(screen_of(program.call(request)).output, " "));
    if (shown.empty() && !manifest.games.empty()) return {{}, "game." + manifest.games.front().id};
  }
  if (has(shown, changed) && !has(shown, rule->options.at("stale").front())) return {};
  return {
      {{outline.line_at(places.begin()->first),
        fmt::format("With this constant changed to {}, the game does not start from {}. Use the "
                    "constant wherever you wrote {}.",
                    changed, changed, value)}},
      ""};
}

}  // namespace coursekit
