#include "errors/uses.h"

#include "errors/token_list.h"
#include "parse/syntax.h"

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

int scope_of(const Outline& outline, int declaration) {
  const int parent = outline.node(declaration).parent;
  return outline.kind(parent) == Kind::kDeclaration ? outline.node(parent).parent : parent;
}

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

bool sets_variable(const Outline& outline, int mention) {
  return sets_within(outline, mention, kDeepestCall);
}

bool takes_value_only(const Outline& outline, int mention) {
  int parent = outline.node(mention).parent;
  while (outline.kind(parent) == Kind::kParentheses) parent = outline.node(parent).parent;
  // An array or pointer that is read may still have its elements changed.
  return outline.kind(parent) == Kind::kConversion &&
         outline.node(parent).type.shape == Shape::kSingle;
}

std::optional<int> unset_read(const Outline& outline, const ParserWarning& warning,
                              const std::string& name) {
  if (warning.option == "-Wuninitialized") return warning.at;
  int variable = -1;
  for (const int index : outline.find(Kind::kVariable)) {
    const Node& node = outline.node(index);
    const int scope = scope_of(outline, index);
    if (node.name == name && scope >= 0 && node.at <= warning.at &&
        warning.at < outline.node(scope).end)
      variable = index;
  }
  if (variable < 0) return std::nullopt;
  const std::vector<int> mentions = mentions_of(outline, variable);
  if (mentions.empty()) return std::nullopt;

  const auto unless_guarded = [&](int read) {
    return is_guarded(outline, read) ? std::nullopt : std::optional(outline.node(read).at);
  };
  // Nothing above its first mention can have set it.
  const int first = mentions.front();
  const int parent = outline.node(first).parent;
  const bool stores = outline.kind(parent) == Kind::kBinary && outline.operator_of(parent) == "=" &&
                      first == parent + 1;
  const bool updates =
      !stores && outline.kind(parent) != Kind::kCall && sets_variable(outline, first);
  if (takes_value_only(outline, first) || updates) return unless_guarded(first);
  // `sum = sum + 1` reads before it stores.
  if (stores && mentions.size() > 1 && lies_in(outline, mentions[1], parent))
    return unless_guarded(mentions[1]);

  // Or a lone `if` sets it. The parser cannot tell whether a loop runs or a chain is exhaustive.
  const int branch = outline.enclosing(Kind::kIf, first);
  const bool is_set_by_lone_if =
      warning.option == "-Wsometimes-uninitialized" && mentions.size() > 1 && branch > variable &&
      outline.children(branch).size() == 2 && loop_repeating(outline, branch) < variable &&
      std::all_of(mentions.begin() + 1, mentions.end(),
                  [&](int mention) { return takes_value_only(outline, mention); });
  return is_set_by_lone_if ? std::optional(outline.node(mentions[1]).at) : std::nullopt;
}

}  // namespace coursekit
