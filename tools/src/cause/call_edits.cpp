// Edits of one call: its arguments, or which function it calls.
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
    if (other.name != called.name && can_be_called_at(other, call) &&
        other.returns.spelling == called.returns.spelling &&
        ranges::equal(other.parameters, called.parameters, {}, spelling, spelling))
      names.push_back(other.name);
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
  const Function& called = outline.functions[outline.definition_named(node.name)];
  if (called.parameters.size() != operands.size()) return edits;
  for (size_t second = 0; second < operands.size(); ++second) {
    for (size_t first = 0; first < second; ++first) {
      const Type& one = outline.node(called.parameters[first]).type;
      const Type& other = outline.node(called.parameters[second]).type;
      if (one.base == other.base && one.shape == other.shape && one.reference == other.reference)
        edits.push_back(
            swap_of(outline, call, operands[first], operands[second], Code::kWrongCall));
    }
  }
  const std::string text(outline.text_of(node));
  if (!text.starts_with(node.name)) return edits;
  for (const std::string& name : functions_like(outline, called, call))
    edits.push_back({kOtherValue,
                     call,
                     {replacing(outline, call, name + text.substr(node.name.size()))},
                     Code::kWrongCall});
  return edits;
}

}  // namespace

bool can_be_called_at(const Function& function, int node) {
  return function.callable && function.defined() &&
         (function.prototypes.empty() ? function.definition : function.prototypes.front()) <= node;
}

std::vector<Edit> call_edits(const Outline& outline, int node) {
  if (outline.kind(node) != Kind::kCall) return {};
  return is_own_call(outline, node) ? edits_of_own_call(outline, node)
                                    : edits_of_library_call(outline, node);
}

}  // namespace coursekit
