// Edits of a solution, each with what one rule must say of it.
#pragma once

#include "kit/testing.h"
#include "match/match.h"
#include "program/program.h"
#include "rules/rules.h"

namespace coursekit {

struct RuleCase {
  std::string from;
  std::string to;
  std::string finding;  // the first, as its code and how its line begins; empty if the rule holds
};

constexpr const char* kHolds = "";

// Only the file is parsed. Each function here has the name of its role, so none need be run to
// match it.
inline RuleResult result_of(const Assignment& assignment, const std::string& rule,
                            const std::string& source) {
  const Manifest& manifest = assignment.manifest;
  const Program program(source, Isolation::kNone, assignment.surroundings);
  const Outline& outline = program.outline();
  EXPECT_FALSE(outline.tree.has_errors) << source;
  const Matches matches =
      match_roles(assignment, outline, [&](RoleId role, const Binding& binding) {
        return manifest.role_names().at(role.number()) == outline.functions[binding.function].name
                   ? TestResult::kPassesExactly
                   : TestResult::kFails;
      });
  const ChangedConstant constant =
      rule == "named_constant" ? change_constant(assignment, program) : ChangedConstant{};
  return check_rule({assignment, outline, matches, constant, {}},
                    *ranges::find(manifest.rules, rule, &Rule::id));
}

inline std::string first_finding(const RuleResult& result, const std::string& source) {
  if (result.blocked_by) return "waits for " + result.blocked_by->text();
  if (result.findings.empty()) return kHolds;
  const Finding& first = result.findings.front();
  return name_of(first.code) + ": " + trim(Outline(source, {}).line_text(first.at.line));
}

inline void expect_rule(const Assignment& assignment, const std::string& rule,
                        const std::vector<RuleCase>& cases) {
  for (const RuleCase& change : cases) {
    const std::string source = edit(solution(assignment.manifest.name), change.from, change.to);
    const std::string found = first_finding(result_of(assignment, rule, source), source);
    EXPECT_EQ(change.finding.empty() ? found : found.substr(0, change.finding.size()),
              change.finding)
        << found << "\nin: " << change.to;
  }
}

inline void expect_rule(const std::string& name, const std::string& rule,
                        const std::vector<RuleCase>& cases) {
  expect_rule(load_assignment(name), rule, cases);
}

// A function of the student's own, added at the end.
inline RuleCase spare(const std::string& code, const std::string& finding) {
  return {"    return -1;\n}\n", "    return -1;\n}\n\n" + code + "\n", finding};
}

}  // namespace coursekit
