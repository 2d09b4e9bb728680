#include "author/choose_arguments.h"

#include <queue>

#include "author/explore.h"

namespace coursekit {
namespace {

constexpr int kDraws = 3000;

// What was chosen for one variable, as indices into its choices.
struct Chosen {
  std::vector<size_t> indices;
  size_t size = 0;  // of the choices
  bool is_array = false;
};

std::string place_in(size_t index, size_t size) {
  return index == 0          ? "first"
         : index + 1 == size ? "last"
         : index == 1        ? "second"
         : index + 2 == size ? "last but one"
                             : "inner";
}

// `traits` are coarse, and are tried in pairs.
void describe_extreme(const std::string& name, const Chosen& array, size_t extreme,
                      Features& features, Strings& traits) {
  const std::vector<size_t>& indices = array.indices;
  const size_t ties = ranges::count(indices, extreme);
  const size_t at = ranges::find(indices, extreme) - indices.begin();
  const std::string tie = ties == indices.size() ? "all"
                          : ties > 10            ? "many"
                          : ties > 2             ? "several"
                                                 : "two";
  traits.push_back(name + " " +
                   (ties == 1 ? place_in(at, indices.size())
                              : tie + (indices.back() == extreme ? " to the end" : "")));
  features.emplace_back(fmt::format("{} is {}", name, extreme), 4);
  features.emplace_back(fmt::format("{} is {} {}", name, place_in(extreme, array.size), ties == 1),
                        4);
  if (ties == 1) features.emplace_back(fmt::format("{} at {}", name, at), 2);
}

Features features_of(const std::map<std::string, Chosen>& chosen) {
  Features features;
  Strings traits;
  std::string whole;
  for (const auto& [name, one] : chosen) {
    for (const size_t index : one.indices) whole += fmt::format("{} ", index);
    if (!one.is_array) {
      traits.push_back(name + " " + place_in(one.indices.front(), one.size));
      features.emplace_back(fmt::format("{} is {}", name, one.indices.front()), 4);
      continue;
    }
    describe_extreme(name + " greatest", one, ranges::max(one.indices), features, traits);
    // The lowest value often means "none", so the least of the others counts too.
    std::vector<size_t> others = one.indices;
    const size_t lowest = std::erase(others, 0);
    if (!others.empty())
      describe_extreme(name + " least", one, ranges::min(others), features, traits);
    traits.push_back(fmt::format("{} lowest {}", name,
                                 lowest == 0                ? "none"
                                 : others.size() < 2        ? "nearly all"
                                 : one.indices.front() == 0 ? "first"
                                                            : "later"));
  }
  for (size_t one = 0; one < traits.size(); ++one) {
    features.emplace_back(traits[one], 16);
    for (size_t other = 0; other < one; ++other) {
      const bool at_limit = traits[one].ends_with(" last") || traits[other].ends_with(" last");
      features.emplace_back(traits[one] + ", " + traits[other], at_limit ? 6 : 2);
    }
  }
  features.emplace_back("just " + whole, 1);
  return features;
}

}  // namespace

std::vector<Drawn> choose_arguments(const Role& role, Random& random, size_t most) {
  std::vector<std::pair<Drawn, Features>> pool;
  const Chooser at_random = random_chooser(random);
  for (int count = 0; count < kDraws; ++count) {
    std::map<std::string, Chosen> chosen;
    const std::optional<Drawn> drawn =
        draw_arguments(role, [&](const Slot& slot, const Choices& choices) {
          const size_t index = at_random(slot, choices);
          if (slot.part == Slot::kLength && choices.size() == 1) return index;
          Chosen& one = chosen[slot.name + (slot.part == Slot::kLength ? " length" : "")];
          one.indices.push_back(index);
          one.size = choices.size();
          one.is_array = slot.part == Slot::kElement;
          return index;
        });
    if (drawn) pool.emplace_back(*drawn, features_of(chosen));
  }

  // A gain can only fall, so only the best one so far needs to be worked out again.
  Coverage coverage;
  std::priority_queue<std::pair<int, size_t>> by_gain;
  for (size_t at = 0; at < pool.size(); ++at) by_gain.emplace(coverage.gain(pool[at].second), at);
  std::vector<Drawn> best;
  while (!by_gain.empty() && best.size() < most) {
    const auto [last_gain, at] = by_gain.top();
    by_gain.pop();
    const int gain = coverage.gain(pool[at].second);
    if (gain == last_gain) {
      coverage.add(pool[at].second);
      best.push_back(pool[at].first);
    } else if (gain > 0) {
      by_gain.emplace(gain, at);
    }
  }
  return best;
}

}  // namespace coursekit
