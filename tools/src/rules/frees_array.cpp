// The rule that the array which `main` allocates is released.
#include "rules/flow.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

// A statement after a `return` in the same block never runs.
bool follows_return(const Outline& outline, int index) {
  const int block = outline.enclosing(Kind::kBlock, index);
  return ranges::any_of(outline.children(block), [&](int statement) {
    return outline.kind(statement) == Kind::kReturn && outline.node(statement).after <= index;
  });
}

// Only a game that is played rightly to its end proves anything.
bool leaks(const GameRecord& game) {
  const Reply& reply = *game.run.reply;
  const auto notes = [&](EventKind kind) {
    return ranges::count(reply.events, kind, &Event::what) > 0;
  };
  const bool has_ended = reply.ending == Ending::kReturned || reply.ending == Ending::kExited;
  return has_ended && !goes_wrong(game.run) && notes(EventKind::kMakesArray) &&
         !notes(EventKind::kReleasesArray);
}

RuleResult check_frees_array(const RuleInput& input, const Rule& /*rule*/) {
  const Outline& outline = input.outline;
  const std::vector<int> allocations = array_allocations(outline, input.matches);
  if (!outline.main) return {{{Code::kRuleNeedsMain}}};
  if (allocations.empty()) return {{{Code::kArrayNotAllocated, outline.position_of(outline.main)}}};
  Finding finding{Code::kArrayNotFreed, outline.position_of(allocations.front())};
  for (const int index : nodes_in(outline, input.with_own_helpers(outline.main), Kind::kDelete)) {
    if (follows_return(outline, index)) {
      finding = {Code::kDeleteAfterReturn, outline.position_of(index)};
    } else if (!outline.is_array_form(index)) {
      finding = {Code::kDeleteWithoutBrackets, outline.position_of(index)};
    } else if (ranges::any_of(input.games,
                              [](const auto& runs) { return ranges::any_of(runs, leaks); })) {
      finding = {Code::kDeleteMissed, outline.position_of(index)};
    } else {
      return {};
    }
  }
  return {{finding}};
}

const RuleRegistration kFreesArrayRule({
    .id = "frees_array",
    .title = "the array is released with delete[]",
    .check = check_frees_array,
    .depends_on = {"main_variables"},
});

}  // namespace
}  // namespace coursekit
