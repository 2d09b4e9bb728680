// A function that is only declared shows nothing but its name, its signature and its callers.
#include "match/match.h"
#include "match/methods.h"
#include "match/signature.h"

namespace coursekit {

PerRole<Binding> match_prototypes(const Manifest& manifest, const Outline& outline,
                                  const Matches& matches) {
  struct Pair {
    double weight;
    RoleId role;
    Binding binding;
  };
  std::vector<Pair> pairs;
  for (const FunctionId caller : outline.functions.ids()) {
    const RoleId callers_role = role_of(matches, caller);
    const std::vector<RoleId>& expected =
        callers_role ? manifest.roles[callers_role].calls : manifest.main_calls;
    for (const FunctionId id : outline.functions[caller].calls) {
      const Function& function = outline.functions[id];
      // One whose definition merely differs from it is a mistake of its own.
      if (function.defined() || function.is_member() || outline.definition_named(function.name))
        continue;
      for (const RoleId role : matches.ids()) {
        const Role& asked = manifest.roles[role];
        if (asked.is_method()) continue;
        const Binding binding = bindings_for(asked, outline, id).front();
        const double fit = fit_signature(asked, outline, binding).nearness;
        if (matches[role].function() || fit < 0.8 ||
            (!has(expected, role) && function.name != asked.name))
          continue;
        const double likeness = similarity(letters_of(function.name), letters_of(asked.id));
        pairs.push_back({fit + (likeness > 0.6 ? likeness : 0), role, binding});
      }
    }
  }
  // Where nothing else tells, the first that is called is the first that the manifest lists.
  ranges::stable_sort(pairs, ranges::greater{}, &Pair::weight);
  PerRole<Binding> bindings(matches.size());
  const Matches methods = match_methods(manifest, outline, false);
  for (const RoleId role : matches.ids()) {
    if (!matches[role].function()) bindings[role] = methods[role].binding;
  }
  for (const Pair& pair : pairs) {
    if (!bindings[pair.role].function &&
        ranges::find(bindings, pair.binding.function, &Binding::function) == bindings.end())
      bindings[pair.role] = pair.binding;
  }
  return bindings;
}

}  // namespace coursekit
