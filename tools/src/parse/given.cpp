#include "parse/given.h"

namespace coursekit {
namespace {

struct Definition {
  int node;
  GivenCode code;
};

std::string spaced(const Strings& tokens) {
  return replace_all(join(tokens, " "), "\n", " ");
}

std::vector<Definition> definitions_in(const Outline& outline) {
  std::vector<Definition> found;
  const auto add = [&](int node, const std::string& name) {
    found.push_back({node, {name, spaced(outline.tokens_of(node))}});
  };
  for (const int record : outline.find(Kind::kRecord)) {
    const Node& node = outline.node(record);
    if (node.parent < 0 && !node.name.empty() && outline.text_of(node).ends_with('}'))
      add(record, outline.tokens_of(record).front() + " " + node.name);
  }
  for (const Function& function : outline.functions) {
    if (function.defined() && !function.is_implicit()) add(function.definition, function.name);
  }
  return found;
}

KeptCode compared(const Outline& outline, int node, const GivenCode& given) {
  const bool may_gain = outline.kind(node) == Kind::kRecord;
  const std::string all = given.tokens + " ";
  std::string_view rest = all;
  const Node& whole = outline.node(node);
  for (size_t at = outline.token_from(whole.begin); at < outline.token_from(whole.end); ++at) {
    const Token& token = outline.tree.tokens[at];
    const std::string word = spaced({std::string(outline.text_of(token))}) + " ";
    // A method may have its body in the class, in place of its `;`.
    if (may_gain && word == "{ " && rest.starts_with("; ")) {
      rest.remove_prefix(2);
    } else if (!token.comment && rest.starts_with(word)) {
      rest.remove_prefix(word.size());
    } else if (!token.comment && !may_gain) {
      return {node, false, token.begin};
    }
  }
  return {node, rest.empty(), whole.at};
}

}  // namespace

std::vector<GivenCode> given_code(const Manifest& manifest, const Outline& starter,
                                  const Outline& solution) {
  const std::vector<Definition> finished = definitions_in(solution);
  std::vector<GivenCode> given;
  for (const Definition& one : definitions_in(starter)) {
    const auto is_same = [&](const Definition& other) {
      return other.code.name == one.code.name && other.code.tokens == one.code.tokens;
    };
    if (ranges::any_of(finished, is_same) &&
        ranges::count(manifest.roles, one.code.name, &Role::name) == 0)
      given.push_back(one.code);
  }
  return given;
}

KeptCode find_given(const Outline& outline, const GivenCode& given) {
  KeptCode best;
  for (const Definition& one : definitions_in(outline)) {
    if (one.code.name == given.name && !best.is_kept) best = compared(outline, one.node, given);
  }
  return best;
}

std::set<int> given_lines(const Outline& outline, const std::vector<GivenCode>& given) {
  std::set<int> lines;
  if (given.empty()) return lines;
  for (const Definition& one : definitions_in(outline)) {
    if (ranges::count(given, one.code.tokens, &GivenCode::tokens) == 0) continue;
    const Node& node = outline.node(one.node);
    for (int line = outline.line_at(node.begin); line <= outline.line_at(node.end); ++line)
      lines.insert(line);
  }
  return lines;
}

}  // namespace coursekit
