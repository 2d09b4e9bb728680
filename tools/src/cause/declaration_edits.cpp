// Edits that are built one at a time: those of declarations, which no switch can turn on and off,
// and those for an unset element, which the build with the switches does not check for.
#include "cause/edits.h"
#include "errors/uses.h"

namespace coursekit {

std::vector<Edit> signature_edits(const Outline& outline, FunctionId id) {
  const Function& function = outline.functions[id];
  std::vector<int> headings = function.prototypes;
  headings.push_back(function.definition);
  std::vector<Edit> edits;
  Edit all_together{kOtherName, -1, {}, Code::kPassedByValue};
  for (size_t at = 0; at < function.parameters.size(); ++at) {
    const int parameter = function.parameters[at];
    const Type& type = outline.node(parameter).type;
    if (type.is_number() && !type.reference && type.base != "bool" &&
        (type.size < sizeof(int) || type.base.starts_with("unsigned"))) {
      Edit& edit = edits.emplace_back(Edit{kOtherName, parameter, {}, Code::kTypeTooSmall});
      for (const int heading : headings) {
        const Node& own = outline.node(outline.find(Kind::kParameter, heading).at(at));
        edit.splices.push_back({-1, own.begin, own.name.empty() ? own.end : own.at, "int "});
      }
    }
    const auto only_reads = [&](int mention) { return takes_value_only(outline, mention); };
    if (!type.is_number() || type.reference ||
        ranges::all_of(mentions_of(outline, parameter), only_reads))
      continue;
    Edit edit{kOtherName, parameter, {}, Code::kPassedByValue};
    for (const int heading : headings) {
      const Node& own = outline.node(outline.find(Kind::kParameter, heading).at(at));
      const int place = own.name.empty() ? own.end : own.at;
      edit.splices.push_back({-1, place, place, "&"});
    }
    if (all_together.node < 0) all_together.node = parameter;
    append(all_together.splices, edit.splices);
    edits.push_back(edit);
  }
  if (all_together.splices.size() > headings.size()) edits.push_back(all_together);
  const bool returns_a_fraction =
      ranges::any_of(outline.find(Kind::kReturn, function.body), [&](int statement) {
        return outline.node(statement).after > statement + 1 &&
               outline.node(outline.bare(statement + 1)).type.is_decimal();
      });
  if (function.returns.is_number() && !function.returns.is_decimal() && returns_a_fraction) {
    Edit& edit = edits.emplace_back(Edit{kOtherName, function.definition, {}, Code::kWrongType});
    for (const int heading : headings)
      edit.splices.push_back(
          {-1, outline.node(heading).begin, outline.node(heading).at, "double "});
  }
  return edits;
}

std::vector<Edit> ending_edits(const Outline& outline, FunctionId function) {
  std::vector<Edit> edits;
  for (const int element : outline.find(Kind::kSubscript, outline.functions[function].body)) {
    const int user = parent_of(outline, element);
    const int loop = loop_repeating(outline, element);
    if (loop < 0 || outline.node(element).type.base != "char" || sign_of(outline, user) != "=" ||
        operands_of(outline, user).front() != element ||
        outline.kind(outline.node(loop).parent) != Kind::kBlock)
      continue;
    const std::vector<int> names = outline.find(Kind::kName, element);
    if (names.size() != 2 ||
        ranges::any_of(names, [&](int name) { return declaration_of(outline, name) > loop; }))
      continue;
    const int end = end_of_statement(outline, loop);
    const std::string step =
        " " + outline.node(names[0]).name + "[" + outline.node(names[1]).name + "] = 0;";
    edits.push_back({kNewCode, loop, {{-1, end, end, step}}, Code::kMissingStatement});
  }
  return edits;
}

std::vector<Edit> filling_edits(const Outline& outline, FunctionId function) {
  std::vector<Edit> edits;
  for (const int variable : outline.find(Kind::kVariable, outline.functions[function].body)) {
    const Node& array = outline.node(variable);
    const Strings tokens = outline.tokens_between(array.at, array.end);
    if (array.type.shape == Shape::kArray && has(tokens, "[") && !has(tokens, "=") &&
        tokens.back() == "]")
      edits.push_back(
          {kNewCode, variable, {{-1, array.end, array.end, " = {}"}}, Code::kArrayStartsUnset});
  }
  return edits;
}

}  // namespace coursekit
