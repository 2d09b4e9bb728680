// The style rules, judged from the outline. A false accusation is worse than a miss, so each rule
// accepts whatever a person plausibly would.
#pragma once

#include "rules/rule.h"

namespace coursekit {

// An unknown rule or option is an Error with the manifest's line.
void validate_rules(const Manifest& manifest);

// The findings are in the order of their lines. The rule must have been validated.
RuleResult check_rule(const RuleInput& input, const Rule& rule);

std::string title_of(const Rule& rule);

Strings rule_ids();
// The id must be one of those.
const RuleKind& rule_kind(const std::string& id);

}  // namespace coursekit
