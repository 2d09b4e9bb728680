// The rule that a row's columns are laid out by the stream. There are many honest ways to do that,
// so it looks for signs of padding by hand, and not for one layout.
#include <utility>

#include "rules/flow.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

// The right operand of a `<<`, unless it is a manipulator.
struct Printed {
  int node = 0;
  bool has_width = false;
};

class PrintedColumns {
 public:
  PrintedColumns(const Outline& outline, const std::vector<FunctionId>& scope)
      : outline_(outline), calls_(nodes_in(outline, scope, Kind::kCall)) {
    std::vector<int> events;
    for (const int call : calls_) {
      if (sets_width(call) || function_called(outline, call)) events.push_back(call);
      if (outline.node(call).name == "operator<<") events.push_back(outline.children(call).back());
    }
    ranges::sort(events);
    events.erase(std::unique(events.begin(), events.end()), events.end());
    bool pending = false;
    for (const int event : events) {
      if (!printed_.empty() && is_within(event, printed_.back().node)) continue;
      if (may_set_width(event)) {
        if (pending && is_own_call(event)) printed_.push_back({event, true});
        pending = true;
      } else if (!is_manipulator(event)) {
        printed_.push_back({event, std::exchange(pending, false)});
      }
    }
  }

  bool uses_width() const {
    return ranges::any_of(calls_, [&](int call) { return sets_width(call); });
  }

  // Where a parameter is printed as it is, if no width is ever applied to it or made from it.
  std::optional<int> printed_bare(int parameter, int definition) const {
    const auto depends = [&](int expression) {
      return ranges::any_of(sources_of(outline_, expression, definition),
                            [&](int source) { return names(source, parameter); });
    };
    std::optional<int> bare;
    for (const int call : calls_) {
      if (sets_width(call) && depends(call)) return std::nullopt;
      if (outline_.node(call).name == "printf" && names(call, parameter)) bare = call;
    }
    for (const Printed& item : printed_) {
      if (item.has_width && depends(item.node)) return std::nullopt;
      const int value = outline_.bare(item.node);
      const bool as_it_is =
          outline_.kind(value) == Kind::kName || outline_.node(value).name == "to_string";
      if (as_it_is && names(value, parameter) && goes_to_screen(item.node)) bare = value;
    }
    return bare;
  }

  // A space that is repeated, or that is printed only sometimes, and has no width of its own.
  bool pads_by_hand(int index) const {
    if (!is_blank(index) || has_width(index)) return false;
    for (int around = outline_.node(index).parent; around >= 0;
         around = outline_.node(around).parent) {
      const Node& node = outline_.node(around);
      if (is_other_use(around)) return false;
      if (node.kind == Kind::kCall && repeats(around)) return true;
      const bool loop =
          node.kind == Kind::kFor || node.kind == Kind::kWhile || node.kind == Kind::kDo;
      if (!loop && node.kind != Kind::kIf && node.kind != Kind::kChoice) continue;
      if (contains_width(around) || (!loop && inherits_width(around))) break;
      return loop || !is_stored_for_width(index);
    }
    return follows_blank(index);
  }

 private:
  bool is_within(int index, int outer) const {
    return outer <= index && index < outline_.node(outer).after;
  }

  bool names(int expression, int declaration) const {
    return ranges::any_of(nodes_from(outline_, expression, Kind::kName), [&](int name) {
      return outline_.node(name).identity == outline_.node(declaration).identity;
    });
  }

  // What goes into a stream of the student's own may get its width later.
  bool goes_to_screen(int operand) const {
    const int stream = outline_.find(Kind::kName, outline_.node(operand).parent).front();
    return outline_.node(stream).identity < 0;
  }

  bool contains_width(int index) const {
    return ranges::any_of(outline_.find(Kind::kCall, index),
                          [&](int call) { return sets_width(call); });
  }

  // A width that is set before an `if` serves whichever branch is taken.
  bool inherits_width(int branches) const {
    const auto first = ranges::find_if(
        printed_, [&](const Printed& item) { return is_within(item.node, branches); });
    return first != printed_.end() && first->has_width;
  }

  bool is_only_printed(int identity) const {
    return ranges::all_of(outline_.find(Kind::kName), [&](int use) {
      return outline_.node(use).identity != identity ||
             ranges::any_of(printed_,
                            [&](const Printed& item) { return outline_.bare(item.node) == use; });
    });
  }

  // The space is looked for, chosen as the fill, or handed to a helper that has a width for it.
  bool is_other_use(int user) const {
    const Node& node = outline_.node(user);
    if (node.kind == Kind::kBinary) return has(Strings{"==", "!="}, outline_.operator_of(user));
    if (node.kind != Kind::kCall) return false;
    const FunctionId helper = function_called(outline_, user);
    return helper ? contains_width(outline_.functions[helper].definition)
                  : has(Strings{"setfill", "fill", "operator==", "operator!="}, node.name);
  }

  bool sets_width(int call) const {
    const Node& node = outline_.node(call);
    return node.identity < 0 && (node.name == "setw" || node.name == "width");
  }

  bool is_own_call(int expression) const {
    const int value = outline_.bare(expression);
    return outline_.kind(value) == Kind::kCall && function_called(outline_, value);
  }

  // A helper may set one, and a variable may hold what `setw` returned.
  bool may_set_width(int expression) const {
    for (int index = expression; index < outline_.node(expression).after; ++index) {
      if (outline_.kind(index) == Kind::kCall && sets_width(index)) return true;
      if (contains(lower(outline_.node(index).type.base), "setw")) return true;
    }
    return is_own_call(expression);
  }

  bool is_manipulator(int expression) const {
    static const Strings calls{"setfill", "setprecision", "setiosflags", "resetiosflags",
                               "setbase"};
    const Node& value = outline_.node(outline_.bare(expression));
    return (value.kind == Kind::kName && value.identity < 0) ||
           ranges::any_of(nodes_from(outline_, expression, Kind::kCall),
                          [&](int call) { return has(calls, outline_.node(call).name); });
  }

  bool is_blank_literal(int index) const {
    const Node& node = outline_.node(index);
    return node.kind == Kind::kString
               ? node.name == "\" \""
               : node.kind == Kind::kLiteral && outline_.text_of(node) == "' '";
  }

  // The variable's first value is made from one space, and from no other value.
  bool starts_blank(int variable) const {
    std::vector<int> values;
    for (const Kind kind : {Kind::kString, Kind::kLiteral, Kind::kName})
      append(values, outline_.find(kind, variable));
    return values.size() == 1 && is_blank_literal(values.front());
  }

  // One space, or a variable that always holds one.
  bool is_blank(int index) const {
    if (outline_.kind(index) != Kind::kName) return is_blank_literal(index);
    return ranges::any_of(outline_.find(Kind::kVariable), [&](int variable) {
      const Node& node = outline_.node(variable);
      return node.identity == outline_.node(index).identity &&
             (node.type.constant || is_only_printed(node.identity)) && starts_blank(variable);
    });
  }

  bool has_width(int index) const {
    return ranges::any_of(printed_, [&](const Printed& item) {
      return item.has_width && is_within(index, item.node);
    });
  }

  // A string is made, or made longer, from a count and a character.
  bool repeats(int call) const {
    static const Strings makers{"basic_string", "string", "append", "insert", "resize", "assign"};
    const std::vector<int> parts = outline_.children(call);
    if (!has(makers, outline_.node(call).name) || parts.size() < 2) return false;
    return ranges::any_of(parts, [&](int part) {
      const int value = outline_.bare(part);
      return outline_.kind(value) != Kind::kString && is_blank(value);
    });
  }

  // As in `if (count == 0) marks = " ";`, before `marks` is printed with a width.
  bool is_stored_for_width(int index) const {
    for (int around = index; around >= 0; around = outline_.node(around).parent) {
      const Node& node = outline_.node(around);
      if (node.kind != Kind::kVariable && node.name != "operator=") continue;
      const int target = node.kind == Kind::kVariable ? around : outline_.bare(around + 1);
      return ranges::any_of(printed_, [&](const Printed& item) {
        return item.has_width && names(item.node, target);
      });
    }
    return false;
  }

  bool follows_blank(int index) const {
    const auto item = ranges::find_if(
        printed_, [&](const Printed& each) { return outline_.bare(each.node) == index; });
    return item != printed_.end() && item != printed_.begin() && !(item - 1)->has_width &&
           is_blank(outline_.bare((item - 1)->node));
  }

  const Outline& outline_;
  std::vector<int> calls_;
  std::vector<Printed> printed_;  // in the order of the text
};

// One finding for each line that has padding of the student's own making.
void forbid_padding(const Outline& outline, const std::vector<FunctionId>& scope,
                    const PrintedColumns& columns, RuleResult& result) {
  std::vector<int> lines;
  for (const Kind kind : {Kind::kString, Kind::kCall, Kind::kLiteral, Kind::kName}) {
    for (const int index : nodes_in(outline, scope, kind)) {
      const Node& node = outline.node(index);
      const bool run = kind == Kind::kString
                           ? contains(node.name, "  ")
                           : node.name == "basic_string" && has(outline.tokens_of(index), "' '");
      if (has(lines, outline.line_of(index)) || !(run || columns.pads_by_hand(index))) continue;
      lines.push_back(outline.line_of(index));
      result.add({run ? Code::kRunOfSpaces : Code::kPaddedByHand, outline.position_of(index)});
    }
  }
}

// With `label`, the function's first parameter is the row's label, and needs a width too.
RuleResult check_setw(const RuleInput& input, const Rule& rule) {
  const Outline& outline = input.outline;
  const RoleId role = input.role_in(rule, "function");
  const FunctionId id = input.matches[role].function();
  if (!id || outline.is_stub(outline.functions[id]))
    return {{}, input.assignment.manifest.roles[role].check(Aspect::kBehavior)};
  const Function& function = outline.functions[id];
  const std::vector<FunctionId> scope = input.with_own_helpers(id);
  const PrintedColumns columns(outline, scope);
  RuleResult result;
  if (!columns.uses_width())
    result.add({Code::kManipulatorUnused,
                outline.position_of(id),
                {.function = function.name, .fix = "setw"}});
  // `left` lasts, so a caller may have set it.
  if (is_on(rule, "left") && ranges::none_of(outline.find(Kind::kName), [&](int use) {
        return outline.node(use).name == "left" && outline.node(use).identity < 0;
      }))
    result.add({Code::kManipulatorUnused,
                outline.position_of(id),
                {.function = function.name, .fix = "left"}});
  const size_t unpadded = result.findings.size();
  forbid_padding(outline, scope, columns, result);
  if (!is_on(rule, "label") || !columns.uses_width() || result.findings.size() > unpadded)
    return result;

  const std::vector<int>& order = input.matches[role].binding.order;
  const auto label = static_cast<size_t>(ranges::find(order, 0) - order.begin());
  if (label >= std::min(order.size(), function.parameters.size())) return result;
  const int parameter = function.parameters[label];
  if (const std::optional<int> bare = columns.printed_bare(parameter, function.definition)) {
    result.add({Code::kColumnWithoutWidth,
                outline.position_of(*bare),
                {.variable = outline.node(parameter).name}});
  }
  return result;
}

const RuleRegistration kSetwRule({
    .id = "setw",
    .title = "columns are laid out with setw and left",
    .check = check_setw,
    .options = {{"function", Takes::kFunction},
                {"left", Takes::kYesOrNo, Strings{"true"}, "columns are laid out with setw"},
                {"label", Takes::kYesOrNo, Strings{"true"}}},
});

}  // namespace
}  // namespace coursekit
