#include "cause/missing_steps.h"

#include <fmt/format.h>

namespace coursekit {
namespace {

constexpr size_t kMostVariables = 6;  // the nearest

std::vector<int> changeable_at(const Outline& outline, int node) {
  std::vector<int> variables = variables_in_sight(outline, node);
  std::erase_if(variables, [&](int variable) {
    return !outline.node(variable).type.is_number() || outline.node(variable).type.constant;
  });
  variables.resize(std::min(variables.size(), kMostVariables));
  return variables;
}

// The `if` or loop whose body it ends, or -1.
int owner_ended_by(const Outline& outline, int statement) {
  int body = outline.node(statement).parent;
  if (outline.kind(body) != Kind::kBlock) body = statement;
  const int owner = outline.node(body).parent;
  const bool ends = outline.node(statement).after == outline.node(body).after;
  return ends && has(bodies_of(outline, owner), body) ? owner : -1;
}

// The calls and assignments above the loop, in its own block.
Strings steps_to_repeat(const Outline& outline, int loop, int place) {
  Strings steps;
  for (const int earlier : outline.children(outline.node(loop).parent)) {
    const int inner = outline.bare(earlier);
    const bool prints = outline.node(inner).name == "operator<<";
    if (earlier < loop && is_statement(outline, earlier) && !prints &&
        (outline.kind(inner) == Kind::kCall || is_assignment(outline, inner)) &&
        can_stand_at(outline, earlier, place))
      steps.push_back(statement_text(outline, earlier));
  }
  return steps;
}

}  // namespace

Strings steps_before(const Outline& outline, int statement) {
  Strings steps;
  if (!is_loop(outline, statement)) return steps;
  for (const int variable : changeable_at(outline, statement)) {
    if (assignments_to(outline, variable, statement).empty()) continue;
    for (const char* value : {"0", "1"})
      steps.push_back(fmt::format("{} = {};", outline.node(variable).name, value));
  }
  return steps;
}

Strings steps_after(const Outline& outline, int statement) {
  const int next = outline.node(statement).after;
  const int loop = loop_repeating(outline, statement);
  const int owner = owner_ended_by(outline, statement);
  Strings steps = loop >= 0 ? steps_to_repeat(outline, loop, statement) : Strings{};
  const bool ends_case = outline.enclosing(Kind::kSwitch, statement) >= 0 &&
                         next < outline.node(outline.enclosing(Kind::kBlock, statement)).after &&
                         is_case(outline, next);
  if (ends_case || (loop >= 0 && outline.kind(owner) == Kind::kIf)) steps.emplace_back("break;");
  if (owner < 0) return steps;
  const std::vector<int> compared =
      outline.kind(owner) == Kind::kIf
          ? outline.find(Kind::kSubscript, condition_of(outline, owner))
          : std::vector<int>{};
  for (const int variable : changeable_at(outline, statement)) {
    const Node& node = outline.node(variable);
    const bool is_flag = node.type.base == "bool";
    steps.push_back(node.name + (is_flag ? " = true;" : " += 1;"));
    steps.push_back(node.name + (is_flag ? " = false;" : " -= 1;"));
    const bool is_built_up = loop >= 0 && !assignments_to(outline, variable, loop).empty();
    if (!is_flag && is_built_up && outline.kind(owner) == Kind::kIf)
      steps.push_back(node.name + " = 0;");
    if (!is_flag && !compared.empty() && outline.node(compared.front()).type.is_number())
      steps.push_back(
          fmt::format("{} = {};", node.name, outline.text_of(outline.node(compared.front()))));
  }
  return steps;
}

bool can_stand_at(const Outline& outline, int statement, int place) {
  const std::vector<int> in_sight = variables_in_sight(outline, place);
  const Strings tokens = outline.tokens_of(statement);
  const bool jumps = has(tokens, "break") || has(tokens, "continue");
  return (!jumps || loop_repeating(outline, place) >= 0) &&
         ranges::all_of(outline.find(Kind::kName, statement), [&](int name) {
           const int variable = declaration_of(outline, name);
           return variable < 0 || variable > statement || has(in_sight, variable);
         });
}

}  // namespace coursekit
