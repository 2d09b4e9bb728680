// The rule that the comment at the top of the file has each field, such as the author.
#include "base/pattern.h"
#include "rules/rule.h"
#include "screen/messages.h"

namespace coursekit {
namespace {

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

const RuleRegistration kHeaderRule({
    .id = "header",
    .title = "the comment at the top is filled in",
    .check = check_header,
    .options = {{"fields", Takes::kTexts}},
});

}  // namespace
}  // namespace coursekit
