#include "cause/edits.h"

#include <fmt/format.h>

#include "errors/uses.h"
#include "program/instrument.h"

namespace coursekit {
namespace {

// A count, and not a time, so that every machine gives the same answer.
constexpr size_t kMostEdits = 2000;
constexpr int kMostNodes = 5000;    // in the functions that are edited; some hundreds of lines
constexpr int kLargestHost = 8000;  // bytes, each of which is compiled once more for each edit

bool is_part_of_for(const Outline& outline, int node) {
  const int loop = outline.node(node).parent;
  return node == step_of(outline, loop) || node == start_of(outline, loop);
}

// The compiler must know its value, or it belongs to a lambda. Or the compiler wrote it, as it does
// the value of the variable in `for (int x : row)`.
bool must_stay(const Outline& outline, int node) {
  const int parent = outline.node(node).parent;
  const Node& outer = outline.node(parent);
  if (outline.kind(node) == Kind::kLambda || outline.kind(node) == Kind::kRecord) return true;
  if (is_case(outline, parent)) return node != outline.children(parent).back();
  if (outer.kind != Kind::kVariable) return false;
  return (outer.type.constant && outer.has_value) || !outer.type.is_number() ||
         outline.kind(outer.parent) == Kind::kFor;
}

// All the nodes that a macro makes lie on its name.
bool is_inside_macro(const Outline& outline, int node) {
  const int user = parent_of(outline, node);
  return outline.kind(user) != Kind::kCall && outline.kind(user) != Kind::kOther &&
         outline.node(user).begin == outline.node(node).begin &&
         outline.node(user).end == outline.node(node).end;
}

// The declaration of each named constant, with its uses.
using ConstantUses = std::map<int, std::vector<int>>;

void note_constant(const Outline& outline, int node, ConstantUses& uses) {
  if (!outline.node(node).type.is_number()) return;
  const int variable = declaration_of(outline, node);
  if (variable >= 0 && outline.node(variable).type.constant && outline.node(variable).has_value)
    uses[variable].push_back(node);
}

// A constant's value is changed at each of its uses, since the compiler may need its declaration.
void add_constant_edits(const Outline& outline, const ConstantUses& constants,
                        std::vector<Edit>& edits) {
  for (const auto& [constant, uses] : constants) {
    const std::string& name = outline.node(constant).name;
    // A constant that other code uses too is likely to be right there.
    const bool is_likely = uses.size() > 1 || mentions_of(outline, constant).size() == 1;
    for (const char* form : {"({} + 1)", "({} - 1)", "({} * 0)", "({} + 2)", "({} - 2)"}) {
      Edit edit{is_likely ? kOtherSign : kOtherValue, constant, {}, Code::kWrongConstant};
      for (const int use : uses)
        edit.splices.push_back(replacing(outline, use, fmt::format(fmt::runtime(form), name)));
      edits.push_back(edit);
    }
  }
}

}  // namespace

bool is_value_host(const Outline& outline, int host) {
  return outline.kind(host) != Kind::kBlock && !is_statement(outline, host) &&
         !is_part_of_for(outline, host);
}

int host_of(const Outline& outline, int node) {
  for (; node >= 0 && outline.kind(node) != Kind::kDeclaration &&
         outline.kind(node) != Kind::kFunction;
       node = parent_of(outline, node)) {
    const int top = top_of(outline, node);
    if (!is_value_host(outline, top)) return top;
    bool is_read = false;
    for (int outer = top; outer < node; ++outer)
      is_read = is_read || outline.kind(outer) == Kind::kConversion;
    const bool may_be_written =
        outline.node(node).type.reference || is_assignment(outline, node) ||
        outline.kind(node) == Kind::kChoice ||
        (outline.kind(node) == Kind::kUnary && sign_of(outline, node) == "*");
    if (outline.node(top).type.is_number() && outline.kind(node) != Kind::kVariable &&
        (is_read || !may_be_written))
      return top;
  }
  return -1;
}

Splice replacing(const Outline& outline, int expression, const std::string& text) {
  const Node& node = outline.node(expression);
  return {host_of(outline, expression), node.begin, node.end, text};
}

std::string spliced(const std::string& text, int begin, int end, std::vector<Splice> splices) {
  ranges::stable_sort(splices, {}, &Splice::begin);
  std::string result;
  for (const Splice& splice : splices) {
    result.append(text, begin, splice.begin - begin).append(splice.text);
    begin = splice.end;
  }
  return result.append(text, begin, end - begin);
}

std::vector<Edit> edits_in(const Outline& outline, const std::vector<FunctionId>& functions) {
  std::vector<Edit> edits;
  ConstantUses constants;
  int nodes_left = kMostNodes;
  for (const FunctionId id : functions) {
    const Function& function = outline.functions[id];
    const int size = outline.node(function.body).after - function.body;
    if (!takes_additions(outline, function) || size > nodes_left) continue;
    nodes_left -= size;
    // A constructor's initializers lie between its parameters and its body.
    const int first =
        function.is_constructor() ? outline.node(function.parameters.back()).after : function.body;
    for (int node = first; node < outline.node(function.body).after; ++node) {
      if (node == function.body) continue;
      const bool is_allocation = outline.kind(outline.bare(node)) == Kind::kNew;
      if (!is_allocation && (must_stay(outline, node) || is_inside_macro(outline, node))) {
        node = outline.node(node).after - 1;
        continue;
      }
      append(edits, warning_edits(outline, node));
      append(edits, call_edits(outline, node));
      append(edits, expression_edits(outline, node));
      append(edits, statement_edits(outline, node));
      note_constant(outline, node, constants);
    }
  }
  add_constant_edits(outline, constants, edits);
  const auto cannot_be_built = [&](const Splice& splice) {
    if (splice.host < 0) return true;
    const Node& host = outline.node(splice.host);
    return splice.begin < host.begin || splice.end < splice.begin ||
           splice.end > end_of_statement(outline, splice.host) ||
           host.end - host.begin > kLargestHost ||
           outline.lines_left_alone.contains(outline.line_at(host.begin)) ||
           outline.lines_left_alone.contains(outline.line_at(host.end));
  };
  std::erase_if(edits,
                [&](const Edit& edit) { return ranges::any_of(edit.splices, cannot_be_built); });
  ranges::stable_sort(edits, {}, &Edit::rank);
  const auto forced = ranges::find(edits, kForced, &Edit::rank);
  if (forced - edits.begin() > static_cast<ptrdiff_t>(kMostEdits))
    edits.erase(edits.begin() + kMostEdits, forced);
  return edits;
}

}  // namespace coursekit
