// Edits that mend what a warning sees, where no other small edit does. If one passes the tests, the
// warning is proved to be the cause.
#include <fmt/format.h>

#include "cause/edits.h"

namespace coursekit {
namespace {

std::string source_of(const Outline& outline, int expression) {
  return std::string(outline.text_of(outline.node(top_of(outline, expression))));
}

// `a == 1 || 2 || 3` with `a ==` before each bare value. `lead` is the last such beginning so far.
std::string with_whole_comparisons(const Outline& outline, int node, std::string& lead) {
  const std::vector<int> operands = operands_of(outline, node);
  const std::string sign = sign_of(outline, node);
  if (sign == "&&" || sign == "||") {
    const std::string left = with_whole_comparisons(outline, operands.front(), lead);
    return fmt::format("({} {} {})", left, sign,
                       with_whole_comparisons(outline, operands.back(), lead));
  }
  if (is_comparison(outline, node)) lead = source_of(outline, operands.front()) + sign;
  return (outline.kind(node) == Kind::kLiteral ? lead : "") + source_of(outline, node);
}

Strings mended_expressions(const Outline& outline, int node) {
  const std::vector<int> operands = operands_of(outline, node);
  if (outline.kind(node) != Kind::kBinary || operands.size() != 2) return {};
  const std::string sign = sign_of(outline, node);
  const std::string left = source_of(outline, operands[0]);
  const std::string right = source_of(outline, operands[1]);
  // `a - b;`
  if (has(Strings{"+", "-", "*", "/"}, sign) && is_statement(outline, node))
    return {fmt::format("{} {}= {}", left, sign, right)};
  // `a < b < c`
  if (is_comparison(outline, node) && is_comparison(outline, operands[0])) {
    const std::string middle = source_of(outline, operands_of(outline, operands[0]).back());
    return {fmt::format("{} && {} {} {}", left, middle, sign, right),
            fmt::format("{} || {} {} {}", left, middle, sign, right)};
  }
  std::string lead;
  if ((sign == "&&" || sign == "||") && outline.kind(operands[1]) == Kind::kLiteral)
    return {with_whole_comparisons(outline, node, lead)};
  return {};
}

}  // namespace

std::vector<Edit> warning_edits(const Outline& outline, int node) {
  std::vector<Edit> edits;
  for (const std::string& text : mended_expressions(outline, node))
    edits.push_back({kNearMiss, node, {replacing(outline, node, text)}});
  // Without its stray `;`, an `if` or a loop takes in the next statement of its block.
  const int block = outline.node(node).parent;
  const std::vector<int> bodies = bodies_of(outline, node);
  if (bodies.empty() || outline.kind(block) != Kind::kBlock ||
      outline.kind(outline.node(block).parent) == Kind::kSwitch)
    return edits;
  if (const Node& body = outline.node(bodies.back()); outline.text_of(body) == ";")
    edits.push_back(
        {kNearMiss, bodies.back(), {{block, body.begin, body.end, " "}}, Code::kWrongStructure});
  return edits;
}

}  // namespace coursekit
