#include "match/methods.h"

#include "base/text.h"
#include "match/evidence.h"
#include "match/signature.h"
#include "model/conversion.h"

namespace coursekit {
namespace {

// Of a signature with the right number of parameters, and a slip or two in their types.
constexpr double kOverloadFit = 0.75;

bool has_same_members(const Type& own, const Type& wanted) {
  const auto is_same = [](const Type& one, const Type& other) {
    return one.member == other.member && same_type(one, other);
  };
  return is_plain(own) && ranges::is_permutation(own.parts, wanted.parts, is_same);
}

}  // namespace

Matches match_methods(const Manifest& manifest, const Outline& outline, bool defined) {
  const ListOf<FunctionId, RoleId> marked = marked_roles(manifest, outline);
  std::vector<Evidence> pairs;
  for (const RoleId id : manifest.roles.ids()) {
    const Role& role = manifest.roles[id];
    // Constructors, and other methods that share a name, are told apart by their parameters.
    const bool shares_name =
        role.is_constructor() || ranges::count(manifest.roles, role.name, &Role::name) > 1;
    for (const FunctionId function : outline.functions.ids()) {
      const Function& method = outline.functions[function];
      if (!role.is_method() || method.defined() != defined || !method.is_member() ||
          !method.name.starts_with(role.parameters[0].type.base + "::") ||
          method.is_constructor() != role.is_constructor())
        continue;
      Evidence pair{.role = id, .binding = bindings_for(role, outline, function).front()};
      pair.fit = fit_signature(role, outline, pair.binding).nearness;
      pair.named =
          replace_all(lower(method.name), "_", "") == replace_all(lower(role.name), "_", "");
      pair.marked =
          marked[function] == id && ranges::count(manifest.roles, method.name, &Role::name) == 0;
      pair.weight = pair.fit + (pair.named ? 4 : 0);
      if (pair.named ? !shares_name || pair.fit >= kOverloadFit
                     : pair.marked && pair.fit >= kOverloadFit)
        pairs.push_back(pair);
    }
  }
  ranges::stable_sort(pairs, ranges::greater{}, &Evidence::weight);
  Matches matches(manifest.roles.size());
  for (const Evidence& pair : pairs) {
    if (!matches[pair.role].function() && !role_of(matches, pair.binding.function))
      matches[pair.role] = {
          .binding = pair.binding, .reason = MatchReason::kMethod, .candidates = {pair}};
  }
  return matches;
}

bool has_specified_data(const Manifest& manifest, const Outline& outline) {
  return manifest.specifies_data() && ranges::all_of(manifest.classes, [&](const Type& wanted) {
           return ranges::any_of(outline.tree.nodes, [&](const Node& node) {
             return node.name == kThis && node.type.base == wanted.base &&
                    has_same_members(node.type, wanted);
           });
         });
}

}  // namespace coursekit
