// Every pair of a role and a function is weighed, and the best pair is settled first. Each pair
// that is settled tells more of who calls whom, so the rest are weighed again.
#include "match/match.h"

#include "match/evidence.h"
#include "match/signature.h"

namespace coursekit {
namespace {

constexpr double kRoughFit = 0.35;
constexpr double kNearFit = 0.58;
constexpr double kCloseFit = 0.8;
constexpr double kTooCloseToCall = 0.05;
constexpr size_t kMostFunctions = 200;

struct Pair {
  int role = 0;
  Binding binding;
  double fit = 0;
  double words = 0;      // how alike is what they print, with their helpers
  double own_words = 0;  // and without
  bool speaks = false;   // the role prints something
  bool named = false;
  bool marked = false;
  bool passes = false;
  bool exact = false;
};

enum class Caller { kNobody, kExpected, kUnknown, kOther };

class Matcher {
 public:
  explicit Matcher(TestSetup& setup)
      : setup_(setup),
        manifest_(setup.assignment.manifest),
        outline_(setup.outline),
        matches_(manifest_.roles.size()) {}

  std::vector<Match> run() {
    std::vector<Pair> pairs = plausible_pairs();
    // The usual cases need no trial of any other pair.
    settle_each(pairs, [](Pair& pair) { return pair.named && pair.fit >= kCloseFit; });
    settle_each(pairs, [&](Pair& pair) {
      return pair.marked && pair.fit > 0.95 && try_out(pair) && pair.exact && !is_wrapped(pair);
    });
    for (Pair& pair : pairs) try_out(pair);
    while (settle_best(pairs)) {
    }
    return matches_;
  }

 private:
  std::vector<Pair> plausible_pairs() const {
    const std::vector<int> marked = marked_roles(manifest_, outline_);
    std::vector<Vocabulary> wanted(manifest_.roles.size());
    for (int role = 0; role < std::ssize(wanted); ++role)
      wanted[role] = role_vocabulary(setup_.assignment, role);
    std::vector<Pair> pairs;
    for (int index = 0; index < std::ssize(outline_.functions); ++index) {
      const Function& function = outline_.functions[index];
      if (!function.defined() || index == outline_.main ||
          static_cast<size_t>(index) > kMostFunctions)
        continue;
      const Vocabulary said = function_vocabulary(outline_, index);
      for (int role = 0; role < std::ssize(wanted); ++role) {
        const Role& asked = manifest_.roles[role];
        Pair pair{.role = role, .binding = bindings_for(asked, outline_, index).front()};
        pair.fit = fit_signature(asked, outline_, pair.binding).nearness;
        pair.words = overlap(wanted[role].all, said.all);
        pair.own_words = overlap(wanted[role].own, said.own);
        pair.speaks = !wanted[role].all.empty();
        pair.named = function.name == asked.id;
        pair.marked = marked[index] == role;
        if (pair.fit >= kRoughFit || pair.named || (pair.speaks && pair.words > 0.8))
          pairs.push_back(pair);
      }
    }
    return pairs;
  }

  bool try_out(Pair& pair) {
    if (!pair.binding.callable || pair.fit < kNearFit) return false;
    const std::vector<Trial> trials =
        run_trials(setup_, pair.role, pair.binding, Until::kFirstFailure);
    pair.passes = all_behave(trials);
    pair.exact = all_exact(trials);
    return pair.passes;
  }

  // Another function of the same signature calls it, and may be the one that plays the role.
  bool is_wrapped(const Pair& pair) const {
    const Role& role = manifest_.roles[pair.role];
    for (int index = 0; index < std::ssize(outline_.functions); ++index) {
      if (role_of(matches_, index) >= 0 ||
          !has(outline_.functions[index].calls, pair.binding.function))
        continue;
      if (fit_signature(role, outline_, bindings_for(role, outline_, index).front()).nearness >
          0.95)
        return true;
    }
    return false;
  }

  Caller caller_of(const Pair& pair) const {
    const std::string& id = manifest_.roles[pair.role].id;
    Caller best = Caller::kNobody;
    for (int index = 0; index < std::ssize(outline_.functions); ++index) {
      if (index == pair.binding.function ||
          !has(outline_.functions[index].calls, pair.binding.function))
        continue;
      const int role = role_of(matches_, index);
      if (index != outline_.main && role < 0) {
        best = Caller::kUnknown;
      } else if (has(role < 0 ? manifest_.main_calls : manifest_.roles[role].calls, id)) {
        return Caller::kExpected;
      } else if (best == Caller::kNobody) {
        best = Caller::kOther;
      }
    }
    return best;
  }

  // From 0 to 1: how many of the role's helpers it calls.
  double calls_helpers(const Pair& pair) const {
    const Strings& helpers = manifest_.roles[pair.role].calls;
    const std::vector<int>& calls = outline_.functions[pair.binding.function].calls;
    const auto called = ranges::count_if(helpers, [&](const std::string& id) {
      return has(calls, matches_[manifest_.role_index(id)].binding.function);
    });
    return helpers.empty() ? 0 : static_cast<double>(called) / static_cast<double>(helpers.size());
  }

  // Whether there is reason enough to say that this is the role, however faulty.
  bool believable(const Pair& pair, Caller caller) const {
    const bool alike = pair.words >= 0.5;
    if (pair.named) return pair.fit >= kRoughFit || caller != Caller::kOther || alike;
    // Where any structure is allowed, a function of the student's own design is none of the roles.
    if (manifest_.functions_optional)
      return (pair.passes && pair.fit == 1) || (pair.marked && pair.fit == 1);
    if (pair.passes || (pair.speaks && alike && (caller != Caller::kOther || pair.words > 0.8)))
      return true;
    if (pair.marked && caller != Caller::kOther && (alike || pair.fit >= kCloseFit)) return true;
    if (caller == Caller::kExpected || calls_helpers(pair) > 0) {
      return pair.fit >= (alike ? kNearFit : kCloseFit);
    }
    return caller == Caller::kNobody && pair.fit >= kCloseFit && alike;
  }

  // Zero for a pair that is not believable.
  double weigh(const Pair& pair) const {
    const Caller caller = caller_of(pair);
    if (!believable(pair, caller)) return 0;
    return 3 * pair.fit + 2 * pair.words + pair.own_words + calls_helpers(pair) +
           (caller == Caller::kExpected ? 1.5 : 0) + (pair.marked ? 3 : 0) + (pair.named ? 4 : 0) +
           (pair.passes ? 4 : 0) + (pair.exact ? 0.5 : 0);
  }

  void settle(const Pair& pair, std::vector<Pair>& pairs) {
    const int role = pair.role;
    const int function = pair.binding.function;
    matches_[role] = {pair.binding,
                      pair.named || pair.marked || pair.passes ||
                          (pair.speaks && pair.words > 0.9 && pair.fit >= kCloseFit),
                      {}};
    std::erase_if(pairs, [&](const Pair& other) {
      return other.role == role || other.binding.function == function;
    });
  }

  template <class Test>
  void settle_each(std::vector<Pair>& pairs, Test test) {
    for (int role = 0; role < std::ssize(matches_); ++role) {
      std::vector<Pair*> found;
      for (Pair& pair : pairs) {
        if (pair.role == role && test(pair)) found.push_back(&pair);
      }
      if (found.size() == 1) settle(*found.front(), pairs);
    }
  }

  bool settle_best(std::vector<Pair>& pairs) {
    std::vector<double> weights(pairs.size());
    ranges::transform(pairs, weights.begin(), [&](const Pair& pair) { return weigh(pair); });
    const auto heaviest = ranges::max_element(weights);
    if (heaviest == weights.end() || *heaviest == 0) return false;
    const Pair best = pairs[heaviest - weights.begin()];

    std::vector<Pair> tied;
    for (size_t at = 0; at < pairs.size(); ++at) {
      const bool competes =
          pairs[at].role == best.role || pairs[at].binding.function == best.binding.function;
      if (competes && weights[at] > *heaviest - kTooCloseToCall) tied.push_back(pairs[at]);
    }
    if (tied.size() == 1 || best.passes) {  // among functions that pass, the verdict is the same
      settle(best, pairs);
      return true;
    }
    for (const Pair& pair : tied) {
      matches_[pair.role].rivals.push_back("`" + outline_.functions[pair.binding.function].name +
                                           "`");
      std::erase_if(pairs, [&](const Pair& other) { return other.role == pair.role; });
    }
    return true;
  }

  TestSetup& setup_;
  const Manifest& manifest_;
  const Outline& outline_;
  std::vector<Match> matches_;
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
void reorder_if_needed(TestSetup& setup, int index, Match& match) {
  const Role& role = setup.assignment.manifest.roles[index];
  const auto behaves = [&](const Binding& binding) {
    return all_behave(run_trials(setup, index, binding, Until::kFirstFailure));
  };
  if (!match.binding.callable || behaves(match.binding)) return;
  const double likeness = name_likeness(role, setup.outline, match.binding);
  const double fit = fit_signature(role, setup.outline, match.binding).nearness;
  for (const Binding& other : bindings_for(role, setup.outline, match.binding.function)) {
    if (name_likeness(role, setup.outline, other) >= likeness &&
        fit_signature(role, setup.outline, other).nearness > fit - 0.25 && behaves(other)) {
      match = {other, true, {}};
      return;
    }
  }
}

}  // namespace

std::vector<Match> match_roles(TestSetup& setup) {
  std::vector<Match> matches = Matcher(setup).run();
  for (int role = 0; role < std::ssize(matches); ++role)
    reorder_if_needed(setup, role, matches[role]);
  return matches;
}

int role_of(const std::vector<Match>& matches, int function) {
  const Match* match =
      first(matches, [&](const Match& other) { return other.binding.function == function; });
  return match == nullptr || function < 0 ? -1 : static_cast<int>(match - matches.data());
}

}  // namespace coursekit
