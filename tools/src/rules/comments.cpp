// The rules about comments. They see that a comment is there; a person judges what it says.
#include "base/pattern.h"
#include "rules/commentary.h"
#include "rules/rule.h"
#include "screen/messages.h"

namespace coursekit {
namespace {

std::vector<int> declarations_of(const Function& function) {
  std::vector<int> declarations = function.prototypes;
  declarations.push_back(function.definition);
  return declarations;
}

// Those written by the student, but not main, which the comment at the top describes. A prototype
// that differs from its definition by mistake still holds that function's comment.
std::vector<Function> written_functions(const Outline& outline) {
  std::vector<Function> found;
  for (const Function& function : outline.functions) {
    if (!function.defined() || function.name == "main") continue;
    found.push_back(function);
    for (const Function& other : outline.functions) {
      if (function.prototypes.empty() && !other.defined() && same_name(other.name, function.name))
        found.back().prototypes = other.prototypes;
    }
  }
  return found;
}

std::string comment_of(const Function& function, const Outline& outline,
                       const Commentary& commentary) {
  std::string text;
  for (const int index : declarations_of(function)) {
    const Node& node = outline.node(index);
    const bool defines = index == function.definition;
    const std::string above = commentary.own_text(commentary.above(node.begin));
    if (!search(above,
                R"((?i)^\W*(function |my |the )*(prototypes?|declarations|definitions)\W*$)"))
      text += above;
    text += commentary.own_text(commentary.within_and_beside(
        node.begin, defines ? outline.node(function.body).begin : node.end));
    if (!defines) text += commentary.own_text(commentary.below(node.end));
  }
  return text;
}

// A comment at the end of a whole one-line signature is the function's, unless it has one
// parameter.
bool has_comment_beside(const Outline& outline, const Commentary& commentary, int parameter,
                        bool alone) {
  const Node& node = outline.node(parameter);
  const std::vector<Token>& tokens = outline.tree.tokens;
  size_t next = outline.token_from(node.end);
  if (next + 1 < tokens.size() && outline.text_of(tokens[next]) == ",") ++next;
  const size_t own = outline.token_from(node.begin);
  const auto is_remark = [&](size_t index) {
    return tokens[index].comment && !commentary.is_only_code({index});
  };
  if ((next < tokens.size() && is_remark(next)) ||
      (own > 0 && is_remark(own - 1) && has(commentary.above(node.begin), own - 1) &&
       tokens[own - 1].begin > outline.node(node.parent).at) ||
      (own > 1 && is_remark(own - 1) &&
       outline.line_at(tokens[own - 1].end) == outline.line_at(node.begin))) {
    return true;
  }
  const std::vector<int> all = outline.children(node.parent);
  const bool spread = ranges::any_of(all, [&](int other) {
    return outline.kind(other) == Kind::kParameter &&
           outline.line_of(other) != outline.line_of(parameter);
  });
  return (alone || spread) &&
         !commentary.own_text(commentary.within_and_beside(node.begin, node.end)).empty();
}

bool is_explained(const Function& function, size_t position, const Strings& words,
                  const Outline& outline, const Commentary& commentary) {
  return ranges::any_of(declarations_of(function), [&](int declaration) {
    std::vector<int> parameters = outline.children(declaration);
    std::erase_if(parameters, [&](int child) { return outline.kind(child) != Kind::kParameter; });
    if (position >= parameters.size()) return false;
    return has(words, lower(outline.node(parameters[position]).name)) ||
           has_comment_beside(outline, commentary, parameters[position], parameters.size() == 1);
  });
}

// A header's line as its label and the rest: "// Author: X" or " * @author X".
std::pair<std::string, std::string> split_field(const std::string& line) {
  auto parts = search(line, R"(^[\s/*!#=-]*[@\\](\w+):?(.*))");
  if (!parts) parts = search(line, R"(^[\s/*!#=-]*([A-Za-z][A-Za-z ()]{1,24}?)\s*(?::|=| - )(.*))");
  if (!parts) return {"", line};
  return {message_key((*parts)[1]), (*parts)[2]};
}

// The labels of a field are its alternatives, such as "Created by|Author".
bool is_filled_in(const Strings& lines, const Strings& labels) {
  const auto has_words = [](const std::string& text) { return !words_of(text).empty(); };
  for (size_t at = 0; at < lines.size(); ++at) {
    const auto [label, rest] = split_field(lines[at]);
    const std::string& key = label;
    if (ranges::any_of(labels,
                       [&](const std::string& wanted) { return message_key(wanted) == key; })) {
      const bool continues = at + 1 < lines.size() && split_field(lines[at + 1]).first.empty() &&
                             has_words(lines[at + 1]);
      if (has_words(rest) || continues) return true;
    }
    // Without a colon: "Created by A. Student".
    const std::string plain = lower(join(words_of(lines[at]), " "));
    if (key.empty() && ranges::any_of(labels, [&](const std::string& wanted) {
          return plain.starts_with(lower(wanted) + " ");
        }))
      return true;
  }
  return false;
}

}  // namespace

RuleResult check_header(const RuleInput& input, const Rule& rule) {
  const Outline& outline = input.outline;
  const Commentary& commentary = input.commentary;
  RuleResult result;
  Strings lines;
  for (const size_t index : commentary.at_top()) {
    int line = outline.line_at(outline.tree.tokens[index].begin);
    for (const std::string& text : lines_of(commentary.text({index}))) {
      if (contains(text, "??") && !split_field(text).first.empty())
        result.add({Code::kHeaderPlaceholder, {line}});
      lines.push_back(replace_all(text, "??", "x"));  // reported already
      ++line;
    }
  }
  for (const std::string& field : rule.options.at("fields")) {
    const Strings labels = split(field, '|');
    if (!is_filled_in(lines, labels)) {
      result.add({Code::kHeaderFieldMissing, {1}, {.fix = labels.front()}});
    }
  }
  return result;
}

RuleResult check_function_comments(const RuleInput& input, const Rule& /*rule*/) {
  const Commentary& commentary = input.commentary;
  RuleResult result;
  for (const Function& function : written_functions(input.outline)) {
    if (!comment_of(function, input.outline, commentary).empty()) continue;
    const bool code = ranges::any_of(declarations_of(function), [&](int declaration) {
      return commentary.is_only_code(commentary.above(input.outline.node(declaration).begin));
    });
    result.add({code ? Code::kCommentIsCode : Code::kFunctionUncommented,
                input.outline.position_of(function.definition),
                {.function = function.name}});
  }
  return result;
}

RuleResult check_parameter_comments(const RuleInput& input, const Rule& /*rule*/) {
  const Outline& outline = input.outline;
  const Commentary& commentary = input.commentary;
  RuleResult result;
  for (const Function& function : written_functions(outline)) {
    const Strings words = words_of(lower(comment_of(function, outline, commentary)));
    Strings unexplained;
    for (size_t at = 0; at < function.parameters.size(); ++at) {
      const std::string& name = outline.node(function.parameters[at]).name;
      if (!name.empty() && !is_explained(function, at, words, outline, commentary))
        unexplained.push_back(name);
    }
    if (unexplained.empty()) continue;
    result.add({Code::kParameterUncommented,
                outline.position_of(function.definition),
                {.function = function.name, .names = unexplained}});
  }
  return result;
}

RuleResult check_comments(const RuleInput& input, const Rule& /*rule*/) {
  const Commentary& commentary = input.commentary;
  Commentary::Comments comments = commentary.all();
  size_t header = 0;  // the comments that open the file
  while (header < comments.size() && comments[header] == header) ++header;
  comments.erase(comments.begin(), comments.begin() + static_cast<int>(header));
  RuleResult result;
  if (commentary.own_text(comments).empty()) {
    result.add({commentary.is_only_code(comments) ? Code::kCommentIsCode : Code::kNoComments});
  }
  return result;
}

}  // namespace coursekit
