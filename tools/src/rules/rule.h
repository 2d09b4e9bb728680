// What a rule is. Each has a file of its own in this folder, named after its id.
#pragma once

#include <string>
#include <vector>

#include "assignment/assignment.h"
#include "observe/observations.h"
#include "parse/given.h"
#include "parse/outline.h"
#include "rules/commentary.h"

namespace coursekit {

// With no findings and no blocker, the rule holds.
struct RuleResult {
  std::vector<Finding> findings{};
  std::optional<CheckId> blocked_by{};  // what must pass before this rule can be judged

  void add(Finding finding) { findings.push_back(std::move(finding)); }
};

// Whether an option that takes yes or no is on.
bool is_on(const Rule& rule, const std::string& option);

struct RuleInput {
  const Assignment& assignment;
  const Outline& outline;
  const Matches& matches;
  const ChangedConstant& constant;
  const std::vector<std::vector<GameRecord>>& games;
  Commentary commentary{outline, join(assignment.starters, "\n")};
  std::set<int> given = given_lines(outline, assignment.given);  // no rule is broken on these lines

  // The role that one of a rule's options names.
  RoleId role_in(const Rule& rule, const std::string& option) const {
    return assignment.manifest.role_named(rule.options.at(option).front());
  }
  // A function, and the helpers of the student's own that it calls.
  std::vector<FunctionId> with_own_helpers(FunctionId function) const;
  // Directly, or through such helpers.
  bool calls(FunctionId caller, FunctionId callee) const;
};

// What a manifest may give an option.
enum class Takes { kTexts, kNumbers, kNumber, kFunction, kYesOrNo };

struct RuleOption {
  std::string name;
  Takes takes = Takes::kTexts;
  std::optional<Strings> fallback{};  // where a manifest leaves it out; if none, it must be given
  std::string title_without{};        // the rule's title where this is turned off, if that differs
};

struct RuleKind {
  std::string id;
  std::string title;  // of its check, as a statement that holds when it passes
  RuleResult (*check)(const RuleInput& input, const Rule& rule) = nullptr;
  std::vector<RuleOption> options{};
  // For options that need more than `Takes` can check. It throws an Error with `rule.where`.
  void (*validate)(const Manifest& manifest, const Rule& rule) = nullptr;
  // Other rules, by id. Where the manifest has one that finds all that this one finds, this one
  // waits for it, so that the student is told once.
  Strings depends_on{};
  bool quality_is_for_the_ta = false;  // it sees that something is there, not whether it is good
};

// Each rule's file defines one of these, which makes the rule known before `main` begins.
struct RuleRegistration {
  explicit RuleRegistration(RuleKind kind);
};

}  // namespace coursekit
