// Every pair of a role and a function is weighed, and the best pair is settled first. Each pair
// that is settled tells more of who calls whom, so the rest are weighed again.
#include "match/match.h"

#include "match/evidence.h"
#include "match/methods.h"
#include "match/signature.h"

namespace coursekit {
namespace {

// How near a signature is to the role's, from 0 to 1; see SignatureFit::nearness.
constexpr double kRoughFit = 0.35;
constexpr double kNearFit = 0.58;
constexpr double kCloseFit = 0.8;
constexpr double kFullFit = 0.95;
constexpr double kTooCloseToCall = 0.05;

std::vector<Evidence> plausible_pairs(const Assignment& assignment, const Outline& outline) {
  const PerRole<Role>& roles = assignment.manifest.roles;
  const ListOf<FunctionId, RoleId> marked = marked_roles(assignment.manifest, outline);
  PerRole<Vocabulary> wanted;
  for (const RoleId role : roles.ids()) wanted.push_back(role_vocabulary(assignment, role));
  std::vector<Evidence> pairs;
  for (const FunctionId id : outline.functions.ids()) {
    const Function& function = outline.functions[id];
    if (!function.defined() || id == outline.main || function.is_member()) continue;
    const Vocabulary said = function_vocabulary(outline, id);
    const Reads reads = function_reads(outline, id);
    // A function with one role's name may stand alone under another role's marker. If it has that
    // other role's signature, the marker counts and the name does not.
    const RoleId marker = marked[id];
    const bool claimed =
        marker && !roles[marker].is_method() && ranges::count(marked, marker) == 1 &&
        fit_signature(roles[marker], outline, bindings_for(roles[marker], outline, id).front())
                .nearness > kFullFit;
    for (const RoleId role : roles.ids()) {
      if (roles[role].is_method()) continue;
      Evidence pair{.role = role, .binding = bindings_for(roles[role], outline, id).front()};
      pair.fit = fit_signature(roles[role], outline, pair.binding).nearness;
      pair.words = overlap(wanted[role].all, said.all);
      pair.own_words = overlap(wanted[role].own, said.own);
      pair.role_prints = !wanted[role].all.empty();
      pair.named = function.name == roles[role].name && !(claimed && marker != role);
      pair.marked = marked[id] == role;
      pair.misses_input = role_reads(assignment, role) && reads == Reads::kNo;
      pair.adds_input = !role_reads(assignment, role) && reads == Reads::kYes;
      pair.returns_output = returns_its_output(roles[role], outline, id);
      if (pair.fit >= kRoughFit || pair.named || (pair.role_prints && pair.words > 0.8))
        pairs.push_back(pair);
    }
  }
  return pairs;
}

bool fits_its_name(const Evidence& pair) {
  return pair.named && pair.fit >= kCloseFit;
}

bool fits_its_marker(const Evidence& pair) {
  return pair.marked && pair.fit > kFullFit;
}

// At least half of the words that the two print are the same.
bool prints_alike(const Evidence& pair) {
  return pair.words >= 0.5;
}

// It is called only by functions that should not call this role.
bool is_misplaced(const Evidence& pair) {
  return pair.called_by == CalledBy::kOtherCaller;
}

bool is_known_by_its_text(const Evidence& pair) {
  return pair.role_prints && prints_alike(pair) && (!is_misplaced(pair) || pair.words > 0.8);
}

bool is_known_by_its_marker(const Evidence& pair) {
  // A student tries a new function out by calling it from `main`.
  return fits_its_marker(pair) ||
         (pair.marked && !is_misplaced(pair) && (prints_alike(pair) || pair.fit >= kCloseFit));
}

// By who calls it and what it calls, if its signature is near enough.
bool is_known_by_its_calls(const Evidence& pair) {
  const bool rightly_called = pair.called_by == CalledBy::kExpectedCaller;
  if (pair.returns_output && (pair.marked || rightly_called)) return true;
  if (rightly_called || pair.calls_helpers > 0)
    return pair.fit >= (prints_alike(pair) ? kNearFit : kCloseFit);
  return pair.called_by == CalledBy::kNobody && pair.fit >= kCloseFit && prints_alike(pair);
}

// Where students may design their own functions, one is taken for a role only if it has exactly
// that role's signature.
bool is_the_optional_function(const Evidence& pair) {
  const bool does_its_job =
      prints_alike(pair) && !pair.misses_input && pair.called_by != CalledBy::kNobody;
  return pair.fit == 1 && (pair.passes || pair.marked || does_its_job);
}

class Matcher {
 public:
  Matcher(const Assignment& assignment, const Outline& outline, const Tester& test)
      : manifest_(assignment.manifest),
        outline_(outline),
        test_(test),
        pairs_(plausible_pairs(assignment, outline)),
        matches_(match_methods(manifest_, outline)) {}

  Matches run() {
    // The usual cases need no test of any other pair.
    settle_each(MatchReason::kName,
                [&](Evidence& pair) { return fits_its_name(pair) && try_out(pair); });
    settle_each(MatchReason::kMarkerAndTests, [&](Evidence& pair) {
      return fits_its_marker(pair) && try_out(pair) && pair.exact && !is_wrapped(pair);
    });
    for (Evidence& pair : pairs_) try_out(pair);
    while (settle_best()) {
    }
    for (const RoleId role : matches_.ids()) close(role, {});
    return matches_;
  }

 private:
  bool try_out(Evidence& pair) {
    if (!pair.binding.callable || pair.fit < kNearFit) return false;
    const TestResult result = test_(pair.role, pair.binding);
    pair.tested = true;
    pair.passes = result != TestResult::kFails;
    pair.exact = result == TestResult::kPassesExactly;
    return pair.passes;
  }

  // Another function of the same signature calls it, and may be the one that plays the role.
  bool is_wrapped(const Evidence& pair) const {
    const Role& role = manifest_.roles[pair.role];
    return ranges::any_of(outline_.callers_of(pair.binding.function), [&](FunctionId caller) {
      return !role_of(matches_, caller) &&
             fit_signature(role, outline_, bindings_for(role, outline_, caller).front()).nearness >
                 kFullFit;
    });
  }

  // Where the manifest does not say who calls a role, any caller will do.
  bool names_a_caller_of(RoleId role) const {
    return has(manifest_.main_calls, role) ||
           ranges::any_of(manifest_.roles,
                          [&](const Role& other) { return has(other.calls, role); });
  }

  CalledBy called_by(const Evidence& pair) const {
    CalledBy best = CalledBy::kNobody;
    for (const FunctionId caller : outline_.callers_of(pair.binding.function)) {
      if (caller == pair.binding.function) continue;
      const RoleId role = role_of(matches_, caller);
      if (caller != outline_.main && !role) {
        best = CalledBy::kUnmatchedFunction;
      } else if (has(role ? manifest_.roles[role].calls : manifest_.main_calls, pair.role) ||
                 !names_a_caller_of(pair.role)) {
        return CalledBy::kExpectedCaller;
      } else if (best == CalledBy::kNobody) {
        best = CalledBy::kOtherCaller;
      }
    }
    return best;
  }

  double calls_helpers(const Evidence& pair) const {
    const std::vector<RoleId>& helpers = manifest_.roles[pair.role].calls;
    const auto called = ranges::count_if(helpers, [&](RoleId helper) {
      return has(outline_.functions[pair.binding.function].calls, matches_[helper].function());
    });
    return helpers.empty() ? 0 : static_cast<double>(called) / static_cast<double>(helpers.size());
  }

  // Whether there is reason enough to say that this is the role, however faulty.
  bool believable(const Evidence& pair) const {
    if (pair.named) return pair.fit >= kRoughFit || !is_misplaced(pair) || prints_alike(pair);
    if (manifest_.functions_optional) return is_the_optional_function(pair);
    if (pair.passes || is_known_by_its_text(pair) || is_known_by_its_marker(pair)) return true;
    return !pair.misses_input && !pair.adds_input && is_known_by_its_calls(pair);
  }

  void weigh(Evidence& pair) const {
    pair.called_by = called_by(pair);
    pair.calls_helpers = calls_helpers(pair);
    pair.weight = 3 * pair.fit + 2 * pair.words + pair.own_words + pair.calls_helpers +
                  (pair.called_by == CalledBy::kExpectedCaller ? 1.5 : 0) + (pair.marked ? 3 : 0) +
                  (pair.named ? 4 : 0) + (pair.passes ? 4 : 0) + (pair.exact ? 1 : 0);
    if (!believable(pair)) pair.weight = 0;
  }

  // Removes every remaining pair that has this role or this function. Each is saved among its
  // role's `candidates`, so that the choice can be explained.
  void close(RoleId role, FunctionId function) {
    const auto is_out = [&](const Evidence& pair) {
      return pair.role == role || pair.binding.function == function;
    };
    for (Evidence& pair : pairs_) {
      if (!is_out(pair)) continue;
      weigh(pair);
      if (pair.role != role) pair.taken_for = role;
      matches_[pair.role].candidates.push_back(pair);
    }
    std::erase_if(pairs_, is_out);
    ranges::stable_sort(matches_[role].candidates, ranges::greater{}, [&](const Evidence& pair) {
      return std::pair(pair.binding.function == matches_[role].function(), pair.weight);
    });
  }

  void settle(const Evidence& pair, MatchReason reason) {
    Match& match = matches_[pair.role];
    match.binding = pair.binding;
    match.reason = reason;
    match.guessed = !(pair.named || pair.marked || pair.passes ||
                      (!manifest_.functions_optional && pair.role_prints && pair.words > 0.9 &&
                       pair.fit >= kCloseFit));
    close(pair.role, match.function());
  }

  // Settles each role of which just one pair passes the test.
  template <class Test>
  void settle_each(MatchReason reason, Test test) {
    for (const RoleId role : matches_.ids()) {
      std::vector<Evidence> found;
      for (Evidence& pair : pairs_) {
        if (pair.role == role && test(pair)) found.push_back(pair);
      }
      if (found.size() == 1) settle(found.front(), reason);
    }
  }

  bool settle_best() {
    for (Evidence& pair : pairs_) weigh(pair);
    if (pairs_.empty()) return false;
    const Evidence best = *ranges::max_element(pairs_, {}, &Evidence::weight);
    if (best.weight == 0) return false;

    std::vector<Evidence> tied;
    ranges::copy_if(pairs_, std::back_inserter(tied), [&](const Evidence& pair) {
      return (pair.role == best.role || pair.binding.function == best.binding.function) &&
             pair.weight > best.weight - kTooCloseToCall;
    });
    if (tied.size() == 1 || best.passes) {  // among functions that pass, the verdict is the same
      settle(best, MatchReason::kWeight);
      return true;
    }
    for (const Evidence& pair : tied) {
      matches_[pair.role].reason = MatchReason::kTie;
      matches_[pair.role].rivals.push_back(pair.binding.function);
      close(pair.role, {});
    }
    return true;
  }

  const Manifest& manifest_;
  const Outline& outline_;
  const Tester& test_;
  std::vector<Evidence> pairs_;  // those still in the running
  Matches matches_;
};

double name_likeness(const Role& role, const Outline& outline, const Binding& binding) {
  double sum = 0;
  for (size_t at = 0; at < binding.order.size(); ++at) {
    const Node& own = outline.node(outline.functions[binding.function].parameters[at]);
    const double likeness = similarity(lower(own.name), role.parameters[binding.order[at]].name);
    if (likeness > 0.6) sum += likeness;
  }
  return sum;
}

// Two parameters of one type can change places unseen by the signature. But where their names are
// in the right order, the mix-up is in the body.
void reorder_if_needed(const Role& role, RoleId id, const Outline& outline, const Tester& test,
                       Match& match) {
  if (!match.binding.callable || test(id, match.binding) != TestResult::kFails) return;
  const double likeness = name_likeness(role, outline, match.binding);
  const double fit = fit_signature(role, outline, match.binding).nearness;
  for (const Binding& other : bindings_for(role, outline, match.function())) {
    if (name_likeness(role, outline, other) >= likeness &&
        fit_signature(role, outline, other).nearness > fit - 0.25 &&
        test(id, other) != TestResult::kFails) {
      match.binding = other;
      match.guessed = false;
      match.reordered = true;
      return;
    }
  }
}

}  // namespace

Matches match_roles(const Assignment& assignment, const Outline& outline, const Tester& test) {
  Matches matches = Matcher(assignment, outline, test).run();
  for (const RoleId role : matches.ids())
    reorder_if_needed(assignment.manifest.roles[role], role, outline, test, matches[role]);
  return matches;
}

std::vector<FunctionId> with_own_helpers(const Outline& outline, const Matches& matches,
                                         FunctionId function) {
  std::vector<FunctionId> found{function};
  for (size_t next = 0; next < found.size(); ++next) {
    for (const FunctionId callee : outline.functions[found[next]].calls) {
      if (outline.functions[callee].defined() && !role_of(matches, callee) && !has(found, callee))
        found.push_back(callee);
    }
  }
  return found;
}

std::vector<RoleId> helpers_first(const Outline& outline, const Matches& matches) {
  // A caller reaches all that its helper does, and the helper too.
  std::vector<RoleId> roles = matches.ids();
  ranges::stable_sort(roles, {}, [&](RoleId role) {
    return matches[role].function() ? outline.reachable_from(matches[role].function()).size() : 0;
  });
  return roles;
}

std::map<FunctionId, std::string> helpers_of(const Manifest& manifest, const Matches& matches,
                                             RoleId role) {
  std::map<FunctionId, std::string> helpers;
  for (const RoleId helper : manifest.roles[role].calls) {
    if (matches[helper].function()) helpers[matches[helper].function()] = manifest.roles[helper].id;
    helpers.merge(helpers_of(manifest, matches, helper));
  }
  return helpers;
}

}  // namespace coursekit
