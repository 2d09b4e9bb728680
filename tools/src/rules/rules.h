// The style rules, judged from the outline. A false accusation is worse than a miss, so each rule
// accepts whatever a person plausibly would.
#pragma once

#include <vector>

#include "program/build.h"
#include "render/report.h"
#include "rules/rule.h"

namespace coursekit {

// One for each rule of the manifest, with nothing judged yet.
// An unknown rule or option is an Error with the manifest's line.
std::vector<Check> rule_checks(const Manifest& manifest);

std::vector<Check> judge_rules(const RuleInput& input);

// Builds the program again with its constant changed, and plays it. Does nothing unless the
// manifest has the rule `named_constant`.
RuleResult prove_named_constant(const Manifest& manifest, const Parsed& parsed,
                                Isolation isolation);

}  // namespace coursekit
