#include "rules/rules.h"

#include "base/error.h"
#include "base/pattern.h"
#include "match/match.h"

namespace coursekit {
namespace {

// By id. It is inside a function so that it exists before any rule registers.
std::map<std::string, RuleKind>& kinds() {
  static std::map<std::string, RuleKind> all;
  return all;
}

void validate_option(const Manifest& manifest, const Rule& rule, const std::string& key,
                     Takes takes) {
  const auto given = rule.options.find(key);
  if (given == rule.options.end() || given->second.empty()) {
    fail("{}: the rule `{}` needs `{}:`. Add it, with a value.", rule.where, rule.id, key);
  }
  const Strings roles = manifest.role_names();
  for (const std::string& value : given->second) {
    if (takes == Takes::kFunction && !has(roles, value)) {
      fail("{}: there is no function `{}`. {}", rule.where, value, suggestion(value, roles));
    }
    if ((takes == Takes::kNumber || takes == Takes::kNumbers) && !search(value, R"(^\d{1,9}$)")) {
      fail("{}: `{}` must be a whole number, not `{}`.", rule.where, key, value);
    }
  }
}

const RuleKind& kind_of(const Manifest& manifest, const Rule& rule) {
  const auto kind = kinds().find(rule.id);
  if (kind == kinds().end())
    fail("{}: unknown rule `{}`. {}", rule.where, rule.id, suggestion(rule.id, rule_ids()));
  Strings keys{"id", "stage", "points"};
  for (const auto& [key, takes] : kind->second.options) keys.push_back(key);
  for (const auto& [key, values] : rule.options) {
    if (!has(keys, key)) fail("{}: unknown key `{}`. {}", rule.where, key, suggestion(key, keys));
  }
  for (const auto& [key, takes] : kind->second.options) validate_option(manifest, rule, key, takes);
  return kind->second;
}

}  // namespace

RuleRegistration::RuleRegistration(RuleKind kind) {
  const std::string id = kind.id;
  kinds().emplace(id, std::move(kind));
}

const RuleKind& rule_kind(const std::string& id) {
  return kinds().at(id);
}

std::vector<FunctionId> RuleInput::with_own_helpers(FunctionId function) const {
  return coursekit::with_own_helpers(outline, matches, function);
}

bool RuleInput::calls(FunctionId caller, FunctionId callee) const {
  return ranges::any_of(with_own_helpers(caller), [&](FunctionId helper) {
    // By name, since a call through a prototype that differs is a mistake of another kind.
    return ranges::any_of(outline.functions[helper].calls, [&](FunctionId called) {
      return called == callee ||
             (!outline.functions[called].defined() &&
              same_name(outline.functions[called].name, outline.functions[callee].name));
    });
  });
}

void validate_rules(const Manifest& manifest) {
  for (const Rule& rule : manifest.rules) kind_of(manifest, rule);
}

RuleResult check_rule(const RuleInput& input, const Rule& rule) {
  RuleResult result = kind_of(input.assignment.manifest, rule).check(input, rule);
  ranges::stable_sort(result.findings, {}, [](const Finding& finding) { return finding.at.line; });
  return result;
}

Strings rule_ids() {
  Strings ids;
  for (const auto& [id, kind] : kinds()) ids.push_back(id);
  return ids;
}

}  // namespace coursekit
