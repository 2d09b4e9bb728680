// Edits of one call: its arguments, or which function it calls.
#include <span>

#include "cause/edits.h"

namespace coursekit {
namespace {

Edit swap_of(const Outline& outline, int call, int first, int second, std::optional<Code> code) {
  const Node& left = outline.node(first);
  const Node& right = outline.node(second);
  const int host = host_of(outline, call);
  return {kOtherSign,
          call,
          {{host, left.begin, left.end, std::string(outline.text_of(right))},
           {host, right.begin, right.end, std::string(outline.text_of(left))}},
          code};
}

// With its parentheses, if it has any.
std::string whole_text(const Outline& outline, int expression) {
  return std::string(outline.text_of(outline.node(top_of(outline, expression))));
}

std::vector<Edit> edits_of_library_call(const Outline& outline, int call) {
  const std::string& name = outline.node(call).name;
  const std::string text(outline.text_of(outline.node(call)));
  const std::vector<int> operands = operands_of(outline, call);
  std::vector<Edit> edits;
  const auto offer = [&](Rank rank, const std::string& other) {
    if (other != text) edits.push_back({rank, call, {replacing(outline, call, other)}});
  };
  if (name == "min" || name == "max")
    offer(kNearMiss, replace_all(text, name + "(", name == "min" ? "max(" : "min("));
  if (name == "setprecision" && outline.node(parent_of(outline, call)).name == "operator<<")
    offer(kOtherValue, "std::fixed << " + text);
  if (operands.size() < 2) return edits;
  const Node& first = outline.node(operands[0]);
  if (name == "getline" && first.kind == Kind::kName) {
    edits.push_back({kNearMiss,
                     call,
                     {{host_of(outline, call), first.end, first.end, " >> std::ws"}},
                     Code::kLeftoverLineEnd});
  }
  const int variable = declaration_of(outline, operands[0]);
  if ((name == "operator=" || name == "operator+=") && variable >= 0 &&
      outline.node(variable).type.is_text())
    offer(kNearMiss,
          first.name + (name == "operator=" ? " += " : " = ") + whole_text(outline, operands[1]));
  if (has(Strings{"basic_string", "pow"}, name) && first.type.is_number() &&
      outline.node(operands[1]).type.is_number())
    edits.push_back(swap_of(outline, call, operands[0], operands[1], std::nullopt));
  return edits;
}

// The others with the same signature that are declared above the call.
Strings functions_like(const Outline& outline, const Function& called, int call) {
  const auto spelling = [&](int parameter) { return outline.node(parameter).type.spelling; };
  Strings names;
  for (const Function& other : outline.functions) {
    if (other.name != called.name && other.membership == called.membership &&
        (other.is_member() ? other.callable : can_be_called_at(other, call)) &&
        other.returns.spelling == called.returns.spelling &&
        ranges::equal(other.parameters, called.parameters, {}, spelling, spelling))
      names.push_back(outline.node(other.declaration()).name);
  }
  return names;
}

std::vector<Edit> edits_of_own_call(const Outline& outline, int call) {
  const Node& node = outline.node(call);
  const std::vector<int> operands = operands_of(outline, call);
  std::vector<Edit> edits;
  if (operands.size() == 1 && node.type.is_number() && outline.node(operands[0]).type.is_number())
    edits.push_back({kOtherValue,
                     call,
                     {replacing(outline, call, "(" + whole_text(outline, operands[0]) + ")")}});
  const Function& called = outline.functions[outline.function_named_by(call)];
  const std::span parameters = std::span(called.parameters).subspan(called.takes_object() ? 1 : 0);
  if (parameters.size() != operands.size()) return edits;
  for (size_t second = 0; second < operands.size(); ++second) {
    for (size_t first = 0; first < second; ++first) {
      const Type& one = outline.node(parameters[first]).type;
      const Type& other = outline.node(parameters[second]).type;
      if (one.base == other.base && one.shape == other.shape && one.reference == other.reference)
        edits.push_back(
            swap_of(outline, call, operands[first], operands[second], Code::kWrongCall));
    }
  }
  // The name is the last before the arguments, as in `corner.get_x()`.
  const int name_end = operands.empty() ? node.end : outline.node(operands.front()).begin;
  const size_t name = outline.text.rfind(node.name, name_end - node.name.size());
  if (called.is_constructor() || name == std::string::npos || static_cast<int>(name) < node.begin)
    return edits;
  for (const std::string& other : functions_like(outline, called, call)) {
    Splice splice = replacing(outline, call, other);
    splice.begin = static_cast<int>(name);
    splice.end = static_cast<int>(name + node.name.size());
    edits.push_back({kOtherValue, call, {splice}, Code::kWrongCall});
  }
  return edits;
}

}  // namespace

bool can_be_called_at(const Function& function, int node) {
  return function.callable && function.defined() && !function.is_member() &&
         function.declaration() <= node;
}

std::vector<Edit> call_edits(const Outline& outline, int node) {
  if (outline.kind(node) != Kind::kCall) return {};
  return is_own_call(outline, node) ? edits_of_own_call(outline, node)
                                    : edits_of_library_call(outline, node);
}

}  // namespace coursekit
