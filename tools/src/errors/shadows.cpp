#include "errors/shadows.h"

#include <map>

#include "errors/uses.h"
#include "parse/syntax.h"

namespace coursekit {
namespace {

bool is_harmful_shadow(const Outline& outline, int inner, int outer) {
  const std::vector<int> inside = mentions_of(outline, inner);
  const std::vector<int> outside = mentions_of(outline, outer);
  const auto may_set = [&](int mention) { return !takes_value_only(outline, mention); };
  // `int total = total + 1;`
  if (!inside.empty() && lies_in(outline, inside.front(), inner)) return true;
  const Type& hidden = outline.node(outer).type;
  if (hidden.constant || outline.kind(scope_of(outline, inner)) != Kind::kBlock) return false;

  // The last value that the inner one gets is never read.
  const bool given_value = outline.node(inner).after > inner + 1;
  const bool lost =
      inside.empty() ? given_value
                     : sets_variable(outline, inside.back()) &&
                           loop_repeating(outline, inside.back()) == loop_repeating(outline, inner);
  const bool read_later = !outside.empty() && outside.back() > inner;
  if (lost && (read_later || hidden.reference)) return true;
  // It was to last from one turn of a loop to the next: it starts with a value, and is used first.
  const int loop = loop_repeating(outline, inner);
  if (lost && given_value && inside.size() > 1 && loop > outer) return true;

  // A loop tests the outer one, which nothing in that loop can change.
  for (int around = loop; around > outer; around = loop_repeating(outline, around)) {
    const auto in = [&](int part) {
      return [&outline, part](int mention) { return lies_in(outline, mention, part); };
    };
    if (outline.kind(around) == Kind::kFor || scope_of(outline, outer) < 0) continue;
    const int condition = condition_of(outline, around);
    if (condition < 0) continue;
    const bool stuck = ranges::none_of(outline.find(Kind::kName, condition), [&](int tested) {
      return ranges::any_of(outline.find(Kind::kName, around), [&](int mention) {
        return outline.node(mention).identity == outline.node(tested).identity && may_set(mention);
      });
    });
    if (stuck && ranges::any_of(outside, in(condition))) return true;
  }
  // The outer one is a result, or has no value yet, and only the inner one ever gets any.
  const bool awaits_value = outline.kind(outer) == Kind::kParameter
                                ? hidden.reference && ranges::any_of(inside, may_set)
                                : hidden.number && hidden.shape == Shape::kSingle && read_later &&
                                      scope_of(outline, outer) >= 0 &&
                                      outline.node(outer).after == outer + 1;
  return awaits_value && ranges::none_of(outside, may_set);
}

}  // namespace

std::vector<Finding> harmful_shadows(const Outline& outline) {
  std::vector<Finding> found;
  std::map<std::string, std::vector<int>> in_scope;  // by name, the innermost last
  for (int inner = 0; inner < std::ssize(outline.tree.nodes); ++inner) {
    if (outline.kind(inner) != Kind::kVariable && outline.kind(inner) != Kind::kParameter) continue;
    std::vector<int>& namesakes = in_scope[outline.node(inner).name];
    std::erase_if(namesakes, [&](int earlier) {
      const int scope = scope_of(outline, earlier);
      return scope >= 0 && !lies_in(outline, inner, scope);
    });
    const int outer = namesakes.empty() ? -1 : namesakes.back();
    namesakes.push_back(inner);
    if (outer < 0 || outline.kind(outline.node(inner).parent) != Kind::kDeclaration ||
        !is_harmful_shadow(outline, inner, outer))
      continue;
    found.push_back({Code::kShadowedVariable,
                     outline.position_of(inner),
                     {.variable = outline.node(inner).name, .line = outline.line_of(outer)}});
  }
  return found;
}

}  // namespace coursekit
