#include "cause/laboratory.h"

#include "base/error.h"
#include "match/match.h"

namespace coursekit {
namespace {

std::vector<FunctionId> unused_by(const Outline& outline, const std::vector<Suspects>& all) {
  std::vector<FunctionId> used;
  for (const Suspects& suspects : all) {
    for (const FunctionId tested : suspects.tested) append(used, outline.reachable_from(tested));
  }
  // A case with objects may call any function but `main`.
  const bool has_classes = ranges::any_of(outline.functions, &Function::is_member);
  std::vector<FunctionId> unused = outline.functions.ids();
  std::erase_if(unused, [&](FunctionId id) {
    return has(used, id) || !outline.functions[id].defined() || (has_classes && id != outline.main);
  });
  return unused;
}

bool failed_its_cases(const Match& match) {
  return match.function() && match.candidates.front().tested && !match.candidates.front().passes;
}

// The first that fails although its helpers pass, unless one before it is not written.
FunctionId likeliest_suspect(const Outline& outline, const Observations& seen) {
  const auto fails = [&](FunctionId function) {
    const RoleId role = role_of(seen.matches, function);
    return role && failed_its_cases(seen.matches[role]);
  };
  for (const Match& match : seen.matches) {
    if (!failed_its_cases(match)) continue;
    if (outline.is_stub(outline.functions[match.function()])) return {};
    if (ranges::count_if(outline.reachable_from(match.function()), fails) == 1)
      return match.function();
  }
  const bool game_fails = ranges::any_of(seen.games, [](const std::vector<GameRecord>& records) {
    return ranges::any_of(records, goes_wrong, &GameRecord::run);
  });
  return game_fails ? outline.main : FunctionId();
}

}  // namespace

std::vector<RoleId> roles_sharing_a_helper(const Outline& outline, const Matches& matches,
                                           FunctionId function) {
  const std::vector<FunctionId> helpers = with_own_helpers(outline, matches, function);
  std::vector<RoleId> roles = matches.ids();
  std::erase_if(roles, [&](RoleId role) {
    const FunctionId other = matches[role].function();
    return !other || other == function ||
           ranges::none_of(with_own_helpers(outline, matches, other),
                           [&](FunctionId helper) { return has(helpers, helper); });
  });
  return roles;
}

Suspects suspects_among(const Outline& outline, const Observations& seen,
                        const std::vector<FunctionId>& tested) {
  Suspects suspects{tested, {}};
  for (const FunctionId function : tested) {
    for (const FunctionId one : seen.is_given(outline, function)
                                    ? outline.reachable_from(function)
                                    : with_own_helpers(outline, seen.matches, function)) {
      if (!has(suspects.edited, one) && outline.functions[one].defined() &&
          !seen.is_given(outline, one))
        suspects.edited.push_back(one);
    }
    for (const RoleId role : roles_sharing_a_helper(outline, seen.matches, function))
      suspects.tested.push_back(seen.matches[role].function());
  }
  return suspects;
}

Laboratory laboratory_for(const Outline& outline, const std::vector<Suspects>& all, Round round) {
  Laboratory laboratory{{}, {}, unused_by(outline, all)};
  for (const Suspects& suspects : all) {
    const auto [entry, added] = laboratory.edits_for.try_emplace(suspects);
    if (!added) continue;
    for (Edit& edit : edits_in(outline, suspects.edited)) {
      if (round == Round::kLikelyEdits && edit.rank > kOtherName) continue;
      entry->second.push_back(laboratory.edits.size());
      laboratory.edits.push_back(std::move(edit));
    }
  }
  return laboratory;
}

void expect_search(EditedBuilds& builds, const Observations& seen) {
  if (!builds.original().can_call_ahead()) return;
  const Outline& outline = builds.original().outline();
  const FunctionId function = likeliest_suspect(outline, seen);
  if (!function) return;
  const Laboratory likely =
      laboratory_for(outline, {suspects_among(outline, seen, {function})}, Round::kLikelyEdits);
  Problems().attempt([&] { builds.expect(likely.edits, likely.unused); });
}

}  // namespace coursekit
