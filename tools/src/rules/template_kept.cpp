// The rule that the starter's #include and `using` lines, its `return 0`, and the classes and
// functions that it gives, are kept.
#include "parse/given.h"
#include "rules/rule.h"

namespace coursekit {
namespace {

RuleResult check_template_kept(const RuleInput& input, const Rule& /*rule*/) {
  const Outline& outline = input.outline;
  const std::string code =
      join(outline.tokens_between(0, static_cast<int>(outline.text.size())), "");
  RuleResult result;
  for (const std::string& line : lines_of(input.assignment.starter)) {
    const bool given = line.starts_with("#include") || line.starts_with("using ");
    if (given && !contains(code, replace_all(line, " ", "")))
      result.add({Code::kStarterLineRemoved, {1}, {.fix = line}});
  }
  if (!outline.main) return {{{Code::kStarterLineRemoved, {}, {.fix = "main"}}}};
  for (const GivenCode& given : input.assignment.given) {
    const KeptCode kept = find_given(outline, given);
    if (kept.node < 0) result.add({Code::kStarterLineRemoved, {}, {.fix = given.name}});
    if (kept.node >= 0 && !kept.is_kept)
      result.add(
          {Code::kGivenCodeChanged, outline.position_at(kept.changed_at), {.quote = given.name}});
  }
  if (ranges::count(input.assignment.given, "main", &GivenCode::name) > 0) return result;
  const int main = outline.functions[outline.main].definition;
  const auto returns_zero = [&](int statement) {
    return outline.node(statement).after > statement + 1 &&
           outline.tokens_of(outline.bare(statement + 1)) == Strings{"0"};
  };
  if (ranges::none_of(outline.find(Kind::kReturn, main), returns_zero)) {
    result.add({Code::kStarterReturnRemoved, outline.position_at(outline.node(main).end - 1)});
  }
  return result;
}

const RuleRegistration kTemplateKeptRule({
    .id = "template_kept",
    .title = "the starter's code is still there",
    .check = check_template_kept,
});

}  // namespace
}  // namespace coursekit
