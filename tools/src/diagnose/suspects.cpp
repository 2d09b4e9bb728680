#include "diagnose/suspects.h"

namespace coursekit {
namespace {

struct CaseSeen {
  RoleId owner;
  std::string test;
  std::set<RoleId> called;  // up to the call that went wrong
  bool passes = false;
};

std::vector<CaseSeen> cases_with_objects(const Manifest& manifest, const Observations& seen) {
  std::vector<CaseSeen> cases;
  for (const RoleId owner : seen.trials.ids()) {
    if (seen.isolated || !manifest.roles[owner].has_objects()) continue;
    for (const Trial& trial : seen.trials[owner]) {
      CaseSeen& one = cases.emplace_back(CaseSeen{owner, trial.test, {}, trial.behaves()});
      for (size_t at = 0; at < trial.calls.size(); ++at) {
        one.called.insert(trial.calls[at].role);
        if (!trial.calls[at].behaves() ||
            ranges::count(trial.failed_assertions, std::optional(at), &FailedAssertion::call) > 0)
          break;
      }
    }
  }
  return cases;
}

// From then on they count as passing. A role that an earlier mend has cleared needs none of its
// own.
void excuse_mended(const Mend& mend, std::vector<CaseSeen>& cases, PerRole<Suspicion>& result) {
  if (ranges::none_of(cases,
                      [&](const CaseSeen& one) { return one.owner == mend.role && !one.passes; }))
    return;
  result[mend.role].rivals = mend.rivals;
  for (CaseSeen& one : cases) {
    if (one.passes || !mend.cases.contains(one.test)) continue;
    one.passes = true;
    if (one.owner != mend.role) result[one.owner].excused.insert(one.test);
  }
}

}  // namespace

// Where no edit has shown it, the likeliest culprit is taken first. It explains each failing case
// that calls it, and the rest are gone through again.
PerRole<Suspicion> suspicions(const Assignment& assignment, const Outline& outline,
                              const Observations& seen) {
  std::vector<CaseSeen> cases = cases_with_objects(assignment.manifest, seen);
  PerRole<Suspicion> result(seen.matches.size());
  for (const Mend& mend : seen.mends) excuse_mended(mend, cases, result);
  std::vector<CaseSeen> failing = cases;
  std::erase_if(failing, [](const CaseSeen& one) { return one.passes; });
  const auto is_unwritten = [&](RoleId role) {
    const Binding& binding = seen.matches[role].binding;
    return !binding.callable || outline.is_stub(outline.functions[binding.function]);
  };
  // Whether it is to be suspected at all, whether it is unwritten, whether no case that calls it
  // passes, and how many failures it explains.
  const auto guilt = [&](RoleId role) {
    const auto calls_it = [&](const CaseSeen& one) { return one.called.contains(role); };
    const auto explained = ranges::count_if(failing, calls_it);
    const bool fails_own = ranges::count(failing, role, &CaseSeen::owner) > 0;
    return std::tuple(
        explained > 0 && (fails_own || is_unwritten(role)), is_unwritten(role),
        ranges::none_of(cases, [&](const CaseSeen& one) { return one.passes && calls_it(one); }),
        explained);
  };
  while (!failing.empty()) {
    // Of two that are as guilty, the one that fewer passing cases speak for is taken.
    const RoleId culprit = ranges::max(seen.matches.ids(), {}, [&](RoleId role) {
      return std::pair(guilt(role), -ranges::count_if(cases, [&](const CaseSeen& one) {
                         return one.passes && one.called.contains(role);
                       }));
    });
    if (!std::get<0>(guilt(culprit))) break;
    for (const RoleId other : seen.matches.ids()) {
      const auto goes_along = [&](const CaseSeen& one) {
        return one.called.contains(culprit) == one.called.contains(other);
      };
      if (other != culprit && !is_unwritten(culprit) && guilt(other) == guilt(culprit) &&
          ranges::all_of(failing, goes_along))
        result[culprit].rivals.push_back(other);
    }
    for (const CaseSeen& one : failing) {
      if (one.owner == culprit || !one.called.contains(culprit)) continue;
      result[one.owner].excused.insert(one.test);
      const bool passes_another = ranges::any_of(
          cases, [&](const CaseSeen& other) { return other.owner == one.owner && other.passes; });
      if (!passes_another) result[one.owner].waits_for = culprit;
    }
    std::erase_if(failing, [&](const CaseSeen& one) { return one.called.contains(culprit); });
  }
  return result;
}

}  // namespace coursekit
