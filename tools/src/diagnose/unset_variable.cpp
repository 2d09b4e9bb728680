#include "diagnose/unset_variable.h"

#include <set>

#include "errors/uses.h"
#include "parse/syntax.h"

namespace coursekit {
namespace {

// The first `if` that sets the variable, if only the branches of such statements do, and no loop
// repeats them. Otherwise -1.
int branch_that_sets(const Outline& outline, int variable) {
  int first = -1;
  for (const int mention : mentions_of(outline, variable)) {
    if (takes_value_only(outline, mention)) continue;
    int branch = -1;
    for (int outer = mention; (outer = outline.enclosing(Kind::kIf, outer)) > variable;)
      branch = outer;
    if (branch < 0 || loop_repeating(outline, mention) > variable ||
        sign_of(outline, parent_of(outline, mention)) != "=")
      return -1;
    if (first < 0) first = branch;
  }
  return first;
}

// What a variable of this type holds once it has been given the number.
int64_t as_held_by(const Type& type, int64_t number) {
  if (type.base == "float") return static_cast<int64_t>(static_cast<float>(number));
  if (type.is_decimal() || type.size >= sizeof(int64_t)) return number;
  const int64_t range = int64_t{1} << (8 * type.size);
  const int64_t rest = number & (range - 1);
  return type.base.starts_with("unsigned") || rest < range / 2 ? rest : rest - range;
}

}  // namespace

Finding finding_of_unset_variable(const Outline& outline, const ComparedRun& run) {
  const Node& variable = outline.node(run.unset);
  const int branch = branch_that_sets(outline, run.unset);
  return {branch < 0 ? Code::kStartsUnset : Code::kSetInNoBranch,
          outline.position_of(branch < 0 ? run.unset : branch),
          {.variable = variable.name,
           .actual_number = as_held_by(variable.type, run.conditions.start.value_of(run.unset))}};
}

void name_unset_flag(const Outline& outline, Finding& finding) {
  std::set<int> flags;  // their declarations; -1 for what is no variable, such as an element
  for (const Kind kind : {Kind::kName, Kind::kSubscript, Kind::kUnary, Kind::kOther}) {
    for (const int node : outline.on_line(kind, finding.facts.line)) {
      if (outline.node(node).type.base != "bool" || sign_of(outline, node) == "!") continue;
      const int variable = declaration_of(outline, node);
      if (outline.kind(variable) != Kind::kVariable || outline.children(variable).empty())
        flags.insert(variable);
    }
  }
  if (flags.size() != 1 || outline.kind(*flags.begin()) != Kind::kVariable) return;
  finding.facts.variable = outline.node(*flags.begin()).name;
  finding.at = outline.position_of(*flags.begin());
}

}  // namespace coursekit
