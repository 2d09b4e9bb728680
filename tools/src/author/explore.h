// Learns what the solution does with each answer at each prompt, by trying them all, and so chooses
// what to type: each boundary, each refusal after each other, first and as a retry.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "assignment/inputs.h"
#include "program/program.h"

namespace coursekit {

// Whatever a test may be the first to try, and how much that is worth.
using Features = std::vector<std::pair<std::string, int>>;

class Coverage {
 public:
  int gain(const Features& features) const;
  void add(const Features& features);

 private:
  std::set<std::string> seen_;
};

// One call or game of the solution, whose typing is still to be chosen.
struct Exploration {
  Program& solution;
  const Messages& messages;
  Request request;
  Choices answers;
  size_t most_output = 0;  // a run is cut short of this many bytes

  // A crash is an Error.
  Screen run(const Strings& typed) const;
};

// Types whatever gains most, until the run ends or is too long. It adds to the coverage and to
// `gain`.
Screen cover(const Exploration& exploration, Random& random, Coverage& coverage, int& gain);

// For each prompt by its key, how far along the answers to look for one that is accepted: 0 to 1.
using Policy = std::map<std::string, double>;

// A run with no refusal. A prompt that the policy lacks is added to it, at `usual`.
Screen follow(const Exploration& exploration, Policy& policy, double usual);

// Random play, for a program that remembers too much. Before each good answer come the recent ones
// that are now refused, and then, if `swept` does not yet list this question with these refusals,
// every other bad answer.
Screen sweep(const Exploration& exploration, Random& random, std::set<std::string>& swept);

// A plain run with a hundred bad answers before the first good one to each kind of question.
// Nothing if the solution refuses none, or does not then go on as before.
std::optional<Screen> insist(const Exploration& exploration, const Screen& plain);

}  // namespace coursekit
