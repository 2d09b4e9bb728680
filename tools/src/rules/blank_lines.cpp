// The rule that a long function, and the file, have an empty line somewhere.
#include "rules/rule.h"

namespace coursekit {
namespace {

bool has_empty_line(const Outline& outline, int first_line, int last_line) {
  for (int line = first_line; line <= last_line; ++line) {
    if (trim(outline.line_text(line)).empty()) return true;
  }
  return false;
}

RuleResult check_blank_lines(const RuleInput& input, const Rule& rule) {
  const Outline& outline = input.outline;
  const int longest = std::stoi(rule.options.at("longest").front());
  RuleResult result;
  for (const Function& function : outline.functions) {
    if (!function.defined()) continue;
    const int top = outline.line_at(outline.node(function.body).begin);
    const int bottom = outline.line_at(outline.node(function.body).end);
    if (bottom - top - 1 <= longest || has_empty_line(outline, top, bottom)) continue;
    result.add({Code::kLongBlock,
                outline.position_of(function.definition),
                {.function = function.name, .actual_number = bottom - top - 1}});
  }
  const std::vector<Token>& tokens = outline.tree.tokens;
  if (result.findings.empty() && !tokens.empty() &&
      !has_empty_line(outline, outline.line_at(tokens.front().begin),
                      outline.line_at(tokens.back().begin))) {
    result.add({Code::kNoEmptyLines});
  }
  return result;
}

const RuleRegistration kBlankLinesRule({
    .id = "blank_lines",
    .title = "empty lines set the code in blocks",
    .check = check_blank_lines,
    .options = {{"longest", Takes::kNumber}},
});

}  // namespace
}  // namespace coursekit
