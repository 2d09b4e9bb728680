#include "cause/slips.h"

#include "errors/uses.h"

namespace coursekit {
namespace {

bool is_named_constant(const Outline& outline, int node) {
  const int declaration = declaration_of(outline, node);
  return declaration >= 0 && outline.node(declaration).type.constant;
}

// Whether this `if`, in a loop, compares the variable with another value and then sets it.
bool keeps_extreme_in(const Outline& outline, int statement, int variable) {
  const int condition = condition_of(outline, statement);
  const int loop = loop_repeating(outline, statement);
  if (outline.kind(statement) != Kind::kIf || condition < 0 || loop < 0) return false;
  if (const int step = step_of(outline, loop); step >= 0 && mentions(outline, step, variable))
    return false;  // it is the loop's counter
  const auto orders_it = [&](int node) {
    return lies_in(outline, node, condition) &&
           has(Strings{"<", "<=", ">", ">="}, sign_of(outline, node)) &&
           mentions(outline, node, variable) &&
           ranges::none_of(operands_of(outline, node), [&](int operand) {
             return outline.kind(operand) == Kind::kLiteral || is_named_constant(outline, operand);
           });
  };
  return ranges::any_of(outline.find(Kind::kBinary, statement), orders_it) &&
         ranges::any_of(
             assignments_to(outline, variable, bodies_of(outline, statement).front()),
             [&](int assignment) {
               return sign_of(outline, assignment) == "=" &&
                      outline.kind(operands_of(outline, assignment).back()) != Kind::kLiteral &&
                      !mentions(outline, operands_of(outline, assignment).back(), variable);
             });
}

bool holds_extreme(const Outline& outline, int variable, int function) {
  return ranges::any_of(outline.find(Kind::kIf, function), [&](int statement) {
    return keeps_extreme_in(outline, statement, variable);
  });
}

bool uses_old_value(const Outline& outline, int assignment, int variable) {
  return (sign_of(outline, assignment) != "=" && outline.node(assignment).name != "operator=") ||
         mentions(outline, operands_of(outline, assignment).back(), variable);
}

bool accumulates(const Outline& outline, int assignment, int variable) {
  return loop_repeating(outline, assignment) > variable &&
         uses_old_value(outline, assignment, variable);
}

// `node` is the variable's declaration, or an assignment to it.
Finding slip_in_value_of(const Outline& outline, int variable, int node, bool edits_sign) {
  if (variable < 0) return {Code::kWrongStatement};
  const int function = outline.enclosing(Kind::kFunction, node);
  const int statement = node == variable ? outline.node(node).parent : top_of(outline, node);
  const int born = outline.kind(variable) == Kind::kField ? 0 : variable;
  // A `for` loop's own variable lives through all of that loop's rounds.
  const int loop = node == variable ? -1 : loop_repeating(outline, node);
  const bool is_repeated = loop >= born || (loop >= 0 && lies_in(outline, variable, loop) &&
                                            loop_repeating(outline, variable) != loop);
  const bool is_first = !is_repeated && outline.enclosing(Kind::kIf, node) < born &&
                        (node == variable || !uses_old_value(outline, node, variable));
  const bool is_sum = ranges::any_of(assignments_to(outline, variable, function), [&](int one) {
    return one > node && accumulates(outline, one, variable);
  });
  Code code = Code::kWrongAssignment;
  if (statement == start_of(outline, outline.node(statement).parent)) {
    code = Code::kWrongLoopStart;
  } else if (outline.node(variable).type.base == "bool") {
    code = Code::kWrongFlag;
  } else if ((is_first || is_repeated) && holds_extreme(outline, variable, function)) {
    code = is_first ? Code::kWrongExtremeStart : Code::kWrongExtreme;
  } else if (is_first && is_sum) {
    code = Code::kWrongStart;
  } else if (is_repeated && (edits_sign || accumulates(outline, node, variable))) {
    code = Code::kWrongAccumulator;
  }
  return {.code = code, .facts = {.variable = outline.node(variable).name}};
}

Finding slip_in_condition(const Outline& outline, int statement) {
  if (outline.kind(statement) == Kind::kFor) return {Code::kWrongBound};
  if (is_loop(outline, statement)) return {Code::kWrongLoopCondition};
  for (const int variable : variables_in_sight(outline, statement)) {
    if (keeps_extreme_in(outline, statement, variable))
      return {.code = Code::kWrongExtreme, .facts = {.variable = outline.node(variable).name}};
  }
  return {Code::kWrongCondition};
}

// From the edited node outwards, the first place that has a name.
Finding slip_at(const Outline& outline, int edited) {
  for (int node = edited;; node = parent_of(outline, node)) {
    const int top = top_of(outline, node);
    const int user = outline.node(top).parent;
    const Node& outer = outline.node(user);
    if (top == condition_of(outline, user)) return slip_in_condition(outline, user);
    if (top == step_of(outline, user)) return {Code::kWrongStep};
    if (is_assignment(outline, node) && !is_value_host(outline, top)) {
      const int target = outline.bare(node + 1);
      return slip_in_value_of(outline, target == edited ? -1 : declaration_of(outline, target),
                              node, node == edited);
    }
    if (has(Strings{"operator=", "operator+="}, outline.node(node).name))
      return slip_in_value_of(outline, declaration_of(outline, operands_of(outline, node).front()),
                              node, node == edited);
    if (outline.node(node).name == "setprecision") return {Code::kWrongFormat};
    if (!is_value_host(outline, top)) return {Code::kWrongStatement};
    if (outer.kind == Kind::kVariable) return slip_in_value_of(outline, user, user, false);
    if (outer.kind == Kind::kNew && outline.is_array_form(user)) return {Code::kArrayTooSmall};
    if (outer.kind == Kind::kFunction) return {Code::kWrongInitializer};
    if (outer.kind == Kind::kReturn) return {Code::kWrongReturn};
    if (outer.kind == Kind::kChoice && top == user + 1) return {Code::kWrongCondition};
    if ((outer.kind == Kind::kSubscript || outer.name == "operator[]") && top != user + 1)
      return {Code::kWrongIndex};
    if (is_own_call(outline, user))
      return {.code = Code::kWrongCall,
              .facts = {.function = outline.functions[outline.function_named_by(user)].name}};
    if (outer.name == "setw" || outer.name == "setprecision") return {Code::kWrongFormat};
    if (outer.name == "operator<<" || outer.name == "printf") return {Code::kWrongPrinted};
  }
}

// A whole comparison, value or index, since the one token would give the edit away.
int piece_around(const Outline& outline, int node) {
  for (int user = parent_of(outline, node);
       (outline.kind(user) == Kind::kBinary || outline.kind(user) == Kind::kUnary) &&
       !is_comparison(outline, node) && !is_assignment(outline, user) &&
       !has(Strings{"&&", "||", ","}, sign_of(outline, user)) &&
       !has(outline.text_of(outline.node(user)), '\n');
       user = parent_of(outline, node))
    node = user;
  return node;
}

// To put a number in place of a constant's only use is to change the constant.
Edit at_its_constant(const Outline& outline, const Edit& edit) {
  if (edit.code || !is_named_constant(outline, edit.node) ||
      !ranges::all_of(edit.splices.front().text, is_digit))
    return edit;
  const int constant = declaration_of(outline, edit.node);
  return outline.node(constant).has_value && mentions_of(outline, constant).size() == 1
             ? Edit{edit.rank, constant, edit.splices, Code::kWrongConstant}
             : edit;
}

void mark(const Outline& outline, int begin, int end, Finding& finding) {
  finding.at = outline.position_at(begin);
  const auto line_end =
      static_cast<int>(std::min(outline.text.find('\n', begin), outline.text.size()));
  finding.end_column = outline.position_at(std::min(end, line_end)).column;
}

}  // namespace

Finding slip_behind(const Outline& outline, const Discovery& discovery) {
  const Edit edit = at_its_constant(outline, discovery.edit);
  const Node& node = outline.node(edit.node);
  const bool declares = node.kind >= Kind::kFunction && node.kind <= Kind::kVariable;
  Finding finding = edit.code ? Finding{*edit.code} : slip_at(outline, edit.node);
  if (declares || edit.code == Code::kHiddenMember) finding.facts.variable = node.name;
  if (node.kind == Kind::kDeclaration) finding.facts.quote = outline.node(edit.node + 1).type.base;
  for (const int outer : variables_in_sight(outline, edit.node)) {
    if (declares && outline.node(outer).name == node.name)
      finding.facts.line = outline.line_of(outer);
  }
  if (edit.code == Code::kMissingStatement) {
    finding.facts.line = outline.line_at(edit.splices.front().begin - 1);
    finding.facts.belongs_before = edit.splices.front().begin == node.begin;
    finding.facts.needs_braces = has(bodies_of(outline, node.parent), edit.node);
  }
  const int inner = outline.bare(edit.node);
  if (edit.code && is_own_call(outline, inner)) finding.facts.function = outline.node(inner).name;
  if (discovery.found_by == FoundBy::kDecision) {
    finding = {!is_loop(outline, parent_of(outline, edit.node)) ? Code::kWrongBranch
               : discovery.was == 0                             ? Code::kLoopEndsEarly
                                                                : Code::kLoopGoesOn};
    finding.facts.actual_value =
        TypedValue{{.base = "bool", .number = true}, Value::of_number(discovery.was)};
  } else if (discovery.found_by == FoundBy::kValue) {
    finding = {Code::kWrongValueMade};
    finding.facts.actual_value = TypedValue{
        {.base = has(Strings{"bool", "float"}, node.type.base) ? node.type.base : "double",
         .number = true},
        Value::of_number(discovery.was)};
  }
  finding.facts.found_by = discovery.found_by;

  const Node& piece =
      outline.node(edit.code || declares ? edit.node : piece_around(outline, edit.node));
  const int condition = condition_of(outline, edit.node);
  if (node.kind == Kind::kFunction) {
    mark(outline, node.begin, node.at, finding);
  } else if (condition >= 0 && node.kind != Kind::kDo) {
    mark(outline, node.begin, outline.node(condition).end + 1, finding);
  } else {
    mark(outline, piece.begin, piece.end, finding);
  }
  return finding;
}

}  // namespace coursekit
