#include "cause/mends.h"

#include "cause/laboratory.h"
#include "match/match.h"
#include "observe/trial.h"

namespace coursekit {
namespace {

constexpr int kFuel = 200'000;  // a count, so that every machine gives the same answer

struct ObjectCase {
  RoleId role;
  const Trial* trial = nullptr;
};

class MendSearch {
 public:
  MendSearch(const Assignment& assignment, const Observations& seen, Program& built)
      : seen_(seen), runner_(assignment, built) {
    runner_.use(seen.matches, false);
  }

  bool passes(const ObjectCase& one, Experiment experiment) {
    experiment.fuel = kFuel;
    const Bench bench = runner_.bench_for(one.role, seen_.matches[one.role].binding, {},
                                          {.experiment = experiment});
    return runner_.run_again(bench, *one.trial).behaves();
  }

  // The failing cases that pass with the edit. None unless those include all of the role's own, and
  // no other case is spoilt.
  std::set<std::string> mended_by(const Experiment& experiment, RoleId role,
                                  const std::vector<ObjectCase>& failing,
                                  const std::vector<ObjectCase>& passing) {
    const auto fails = [&](const ObjectCase& one) { return !passes(one, experiment); };
    std::set<std::string> mended;
    if (ranges::any_of(failing,
                       [&](const ObjectCase& one) { return one.role == role && fails(one); }) ||
        ranges::any_of(passing, fails))
      return mended;
    for (const ObjectCase& one : failing) {
      if (!fails(one)) mended.insert(one.trial->test);
    }
    return mended;
  }

 private:
  const Observations& seen_;
  TrialRunner runner_;
};

}  // namespace

void find_mends(const Assignment& assignment, EditedBuilds& builds, Observations& seen) {
  const Outline& outline = builds.original().outline();
  std::vector<ObjectCase> failing;
  std::vector<ObjectCase> passing;
  std::vector<RoleId> roles;
  std::vector<Suspects> suspects;
  for (const RoleId role : seen.trials.ids()) {
    if (seen.isolated || !assignment.manifest.roles[role].has_objects()) continue;
    for (const Trial& trial : seen.trials[role])
      (trial.behaves() ? passing : failing).push_back({role, &trial});
    if (ranges::count(failing, role, &ObjectCase::role) == 0 ||
        outline.is_stub(outline.functions[seen.matches[role].function()]))
      continue;
    roles.push_back(role);
    suspects.push_back(suspects_among(outline, seen, {seen.matches[role].function()}));
  }
  if (roles.size() < 2) return;
  Laboratory laboratory = laboratory_for(outline, suspects, Round::kAllEdits);
  const std::unique_ptr<Program> built = builds.build(laboratory.edits, {});
  if (!built) return;
  MendSearch search(assignment, seen, *built);
  // That build lacks some checks, so a case may pass there with no edit at all.
  std::erase_if(failing, [&](const ObjectCase& one) { return search.passes(one, {}); });
  std::vector<std::pair<Rank, Mend>> found;
  for (size_t at = 0; at < roles.size(); ++at) {
    if (ranges::count(failing, roles[at], &ObjectCase::role) == 0) continue;
    std::pair<Rank, Mend> best{kForced, {roles[at], {}}};
    for (const size_t index : laboratory.edits_for.at(suspects[at])) {
      const Edit& edit = laboratory.edits[index];
      if (edit.rank == kForced || edit.splices.empty() ||
          best.second.cases.size() == failing.size())
        continue;
      std::set<std::string> cases =
          search.mended_by(switch_for(laboratory.edits, index), roles[at], failing, passing);
      if (cases.size() > best.second.cases.size())
        best = {edit.rank, {roles[at], std::move(cases)}};
    }
    if (!best.second.cases.empty()) found.push_back(std::move(best));
  }
  ranges::stable_sort(found, {}, [](const auto& one) {
    return std::pair(-std::ssize(one.second.cases), one.first);
  });
  for (auto [rank, mend] : found) {
    for (const auto& [other_rank, other] : found) {
      if (other.role != mend.role && other_rank == rank && other.cases == mend.cases)
        mend.rivals.push_back(other.role);
    }
    seen.mends.push_back(mend);
  }
}

}  // namespace coursekit
