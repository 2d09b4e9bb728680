#include "errors/uses.h"

#include "errors/words.h"

namespace coursekit {
namespace {

// Deep enough for a helper's helper, and an end to recursion.
constexpr int kDeepestCall = 3;

bool sets_within(const Outline& outline, int mention, int depth) {
  const int parent = outline.node(mention).parent;
  if (outline.kind(parent) == Kind::kUnary) return among(outline.operator_of(parent), "++ --");
  if (outline.kind(parent) == Kind::kBinary)
    return mention == parent + 1 && among(outline.operator_of(parent), "= += -= *= /= %=");
  if (outline.kind(parent) != Kind::kCall) return false;
  const Node& call = outline.node(parent);
  if (among(call.name, "operator= operator+=")) return mention == parent + 1;
  if (among(call.name, "operator>> getline")) return outline.node(mention).after == call.after;

  const std::vector<int> parts = outline.children(parent);
  const auto position = ranges::find(parts, mention) - parts.begin() - 1;
  for (const Function& function : outline.functions) {
    if (!function.defined() || outline.node(function.definition).identity != call.identity)
      continue;
    if (depth == 0 || position < 0 || position >= std::ssize(function.parameters)) return false;
    const int parameter = function.parameters[position];
    return outline.node(parameter).type.reference &&
           ranges::any_of(mentions_of(outline, parameter),
                          [&](int inner) { return sets_within(outline, inner, depth - 1); });
  }
  return false;
}

// The block, loop or function in which a variable can be named; -1 for the whole file.
int scope_of(const Outline& outline, int declaration) {
  const int parent = outline.node(declaration).parent;
  return outline.kind(parent) == Kind::kDeclaration ? outline.node(parent).parent : parent;
}

int hidden_by(const Outline& outline, int inner) {
  for (int outer = inner - 1; outer >= 0; --outer) {
    const bool variable =
        outline.kind(outer) == Kind::kVariable || outline.kind(outer) == Kind::kParameter;
    if (!variable || outline.node(outer).name != outline.node(inner).name) continue;
    const int scope = scope_of(outline, outer);
    if (scope < 0 || lies_in(outline, inner, scope)) return outer;
  }
  return -1;
}

int condition_of(const Outline& outline, int statement) {
  const std::vector<int> parts = outline.children(statement);
  if (parts.empty()) return -1;
  return outline.kind(statement) == Kind::kDo ? parts.back() : parts.front();
}

bool is_harmful_shadow(const Outline& outline, int inner, int outer) {
  const std::vector<int> inside = mentions_of(outline, inner);
  const std::vector<int> outside = mentions_of(outline, outer);
  const auto may_set = [&](int mention) { return !only_reads(outline, mention); };
  // `int total = total + 1;`
  if (!inside.empty() && lies_in(outline, inside.front(), inner)) return true;
  const Type& hidden = outline.node(outer).type;
  if (hidden.constant || outline.kind(scope_of(outline, inner)) != Kind::kBlock) return false;

  // The last value that the inner one gets is never read.
  const bool given_value = outline.node(inner).after > inner + 1;
  const bool lost = inside.empty()
                        ? given_value
                        : sets_variable(outline, inside.back()) &&
                              loop_around(outline, inside.back()) == loop_around(outline, inner);
  const bool read_later = !outside.empty() && outside.back() > inner;
  if (lost && (read_later || hidden.reference)) return true;
  // It was to last from one turn of a loop to the next: it starts with a value, and is used first.
  const int loop = loop_around(outline, inner);
  if (lost && given_value && inside.size() > 1 && loop > outer) return true;

  // A loop tests the outer one, which nothing in that loop can change.
  for (int around = loop; around > outer; around = loop_around(outline, around)) {
    const auto in = [&](int part) {
      return [&outline, part](int mention) { return lies_in(outline, mention, part); };
    };
    if (outline.kind(around) == Kind::kFor || scope_of(outline, outer) < 0) continue;
    const int condition = condition_of(outline, around);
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

// A test of another local variable, such as `i == 0` or `found`, may be what makes a read safe.
bool may_guard(const Outline& outline, int test) {
  return ranges::any_of(outline.find(Kind::kName, outline.node(test).parent), [&](int name) {
    if (!lies_in(outline, name, test) || outline.enclosing(Kind::kSubscript, name) >= test)
      return false;
    return ranges::any_of(outline.find(Kind::kVariable), [&](int variable) {
      return outline.node(variable).identity == outline.node(name).identity &&
             !outline.node(variable).type.constant;
    });
  });
}

bool is_guarded(const Outline& outline, int read) {
  for (int around = outline.node(read).parent; around >= 0; around = outline.node(around).parent) {
    const Kind kind = outline.kind(around);
    const bool chooses =
        kind == Kind::kIf || kind == Kind::kChoice || kind == Kind::kSwitch ||
        (kind == Kind::kBinary && among(outline.operator_of(around), "&& || and or"));
    if (chooses && !lies_in(outline, read, around + 1) && may_guard(outline, around + 1))
      return true;
  }
  return false;
}

}  // namespace

std::vector<int> mentions_of(const Outline& outline, int declaration) {
  std::vector<int> mentions = outline.find(Kind::kName, scope_of(outline, declaration));
  std::erase_if(mentions, [&](int name) {
    return outline.node(name).identity != outline.node(declaration).identity;
  });
  return mentions;
}

bool lies_in(const Outline& outline, int index, int outer) {
  return outer >= 0 && outer <= index && index < outline.node(outer).after;
}

int loop_around(const Outline& outline, int index) {
  return std::max({outline.enclosing(Kind::kFor, index), outline.enclosing(Kind::kWhile, index),
                   outline.enclosing(Kind::kDo, index)});
}

bool sets_variable(const Outline& outline, int mention) {
  return sets_within(outline, mention, kDeepestCall);
}

bool only_reads(const Outline& outline, int mention) {
  int parent = outline.node(mention).parent;
  while (outline.kind(parent) == Kind::kParentheses) parent = outline.node(parent).parent;
  // An array or pointer that is read may still have its elements changed.
  return outline.kind(parent) == Kind::kConversion &&
         outline.node(parent).type.shape == Shape::kSingle;
}

std::vector<Finding> harmful_shadows(const Outline& outline) {
  std::vector<Finding> found;
  for (const int inner : outline.find(Kind::kVariable)) {
    if (outline.kind(outline.node(inner).parent) != Kind::kDeclaration) continue;
    const int outer = hidden_by(outline, inner);
    if (outer < 0 || !is_harmful_shadow(outline, inner, outer)) continue;
    found.push_back({.code = Code::kShadowedVariable,
                     .at = outline.position_of(inner),
                     .name = outline.node(inner).name,
                     .number = outline.line_of(outer)});
  }
  return found;
}

bool likely_read_unset(const Outline& outline, const ParserWarning& warning,
                       const std::string& name) {
  if (warning.option == "-Wuninitialized") return true;
  int variable = -1;
  for (const int index : outline.find(Kind::kVariable)) {
    const Node& node = outline.node(index);
    const int scope = scope_of(outline, index);
    if (node.name == name && scope >= 0 && node.at <= warning.at &&
        warning.at < outline.node(scope).end)
      variable = index;
  }
  if (variable < 0) return false;
  const std::vector<int> mentions = mentions_of(outline, variable);
  if (mentions.empty()) return false;

  // Nothing above its first mention can have set it.
  const int first = mentions.front();
  const int parent = outline.node(first).parent;
  const bool stores = outline.kind(parent) == Kind::kBinary && outline.operator_of(parent) == "=" &&
                      first == parent + 1;
  const bool updates =
      !stores && outline.kind(parent) != Kind::kCall && sets_variable(outline, first);
  if (only_reads(outline, first) || updates) return !is_guarded(outline, first);
  // `sum = sum + 1` reads before it stores.
  if (stores && mentions.size() > 1 && lies_in(outline, mentions[1], parent))
    return !is_guarded(outline, mentions[1]);

  // Or a lone `if` sets it. The parser cannot tell whether a loop runs or a chain is exhaustive.
  const int branch = outline.enclosing(Kind::kIf, first);
  return warning.option == "-Wsometimes-uninitialized" && branch > variable &&
         outline.children(branch).size() == 2 && loop_around(outline, branch) < variable &&
         std::all_of(mentions.begin() + 1, mentions.end(),
                     [&](int mention) { return only_reads(outline, mention); });
}

}  // namespace coursekit
