// The rule that no name is a single letter, unless it is a loop's counter.
#include "errors/uses.h"
#include "rules/flow.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

bool is_stepped_in_loop(const Outline& outline, int variable) {
  return ranges::any_of(mentions_of(outline, variable), [&](int use) {
    const bool in_loop =
        outline.enclosing(Kind::kWhile, use) >= 0 || outline.enclosing(Kind::kDo, use) >= 0;
    const int user = user_of(outline, use);
    return in_loop && user >= 0 && has(Strings{"++", "--", "+="}, outline.operator_of(user));
  });
}

RuleResult check_names(const RuleInput& input, const Rule& /*rule*/) {
  const Outline& outline = input.outline;
  RuleResult result;
  for (const Kind kind : {Kind::kFunction, Kind::kParameter, Kind::kVariable}) {
    for (const int index : outline.find(kind)) {
      const std::string& name = outline.node(index).name;
      if (name.size() != 1 || outline.node(index).membership >= Membership::kDestructor) continue;
      if (kind == Kind::kVariable &&
          (is_for_counter(outline, index) || is_stepped_in_loop(outline, index)))
        continue;
      result.add({Code::kOneLetterName, outline.position_of(index), {.quote = name}});
    }
  }
  return result;
}

const RuleRegistration kNamesRule({
    .id = "names",
    .title = "no name is a single letter, except loop counters",
    .check = check_names,
    .quality_is_for_the_ta = true,
});

}  // namespace
}  // namespace coursekit
