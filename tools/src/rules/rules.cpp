#include "rules/rules.h"

#include "base/error.h"
#include "base/pattern.h"
#include "match/match.h"
#include "model/catalog.h"
#include "parse/syntax.h"

namespace coursekit {
namespace {

// A function that is passed on may be called, but not one whose name is only ever a statement by
// itself.
bool is_named_in_vain(const Outline& outline, FunctionId function, FunctionId user) {
  bool is_named = false;
  const int definition = outline.functions[user].definition;
  for (int use = definition + 1; use < outline.node(definition).after; ++use) {
    if (outline.function_named_by(use) != function) continue;
    if (outline.kind(use) != Kind::kName || !is_statement(outline, top_of(outline, use)))
      return false;
    is_named = true;
  }
  return is_named;
}

// By id. It is inside a function so that it exists before any rule registers.
std::map<std::string, RuleKind>& kinds() {
  static std::map<std::string, RuleKind> all;
  return all;
}

constexpr const char* kYes = "(?i)^(true|yes|on)$";
constexpr const char* kNo = "(?i)^(false|no|off)$";

void validate_option(const Manifest& manifest, const Rule& rule, const RuleOption& option) {
  const std::string& key = option.name;
  const auto given = rule.options.find(key);
  if (given == rule.options.end() && option.fallback) return;
  if (given == rule.options.end() || given->second.empty())
    fail("{}: the rule `{}` needs `{}:`. Add it, with a value.", rule.where, rule.id, key);
  const Strings roles = manifest.role_names();
  const Takes takes = option.takes;
  for (const std::string& value : given->second) {
    if (takes == Takes::kFunction && !has(roles, value))
      fail("{}: there is no function `{}`. {}", rule.where, value, suggestion(value, roles));
    if ((takes == Takes::kNumber || takes == Takes::kNumbers) && !search(value, R"(^\d{1,9}$)"))
      fail("{}: `{}` must be a whole number, not `{}`.", rule.where, key, value);
    if (takes == Takes::kYesOrNo && !search(value, kYes) && !search(value, kNo))
      fail("{}: `{}` must be true or false, not `{}`.", rule.where, key, value);
  }
}

void validate_rule(const Manifest& manifest, const Rule& rule) {
  if (!kinds().contains(rule.id))
    fail("{}: unknown rule `{}`. {}", rule.where, rule.id, suggestion(rule.id, rule_ids()));
  const std::vector<RuleOption>& options = rule_kind(rule.id).options;
  Strings keys{"id", "stage", "points"};
  ranges::transform(options, std::back_inserter(keys), &RuleOption::name);
  for (const auto& [key, values] : rule.options) {
    if (!has(keys, key)) fail("{}: unknown key `{}`. {}", rule.where, key, suggestion(key, keys));
  }
  for (const RuleOption& option : options) validate_option(manifest, rule, option);
  if (const auto validate = rule_kind(rule.id).validate) validate(manifest, rule);
}

Rule with_fallbacks(Rule rule) {
  for (const RuleOption& option : rule_kind(rule.id).options) {
    if (option.fallback) rule.options.emplace(option.name, *option.fallback);
  }
  return rule;
}

bool finds_all(const RuleResult& result, const std::vector<Finding>& findings) {
  return ranges::all_of(findings, [&](const Finding& finding) {
    return ranges::count(result.findings, finding.code, &Finding::code) > 0;
  });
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
      if (is_named_in_vain(outline, called, helper)) return false;
      return called == callee ||
             (!outline.functions[called].defined() &&
              same_name(outline.functions[called].name, outline.functions[callee].name));
    });
  });
}

void validate_rules(const Manifest& manifest) {
  for (const Rule& rule : manifest.rules) validate_rule(manifest, rule);
}

RuleResult check_rule(const RuleInput& input, const Rule& rule) {
  const RuleKind& kind = rule_kind(rule.id);
  RuleResult result = kind.check(input, with_fallbacks(rule));
  std::erase_if(result.findings, [&](const Finding& finding) {
    return input.given.contains(finding.at.line) && !has_trait(finding.code, kOfWholeProgram);
  });
  for (const Rule& other : input.assignment.manifest.rules) {
    if (has(kind.depends_on, other.id) && !result.findings.empty() &&
        finds_all(check_rule(input, other), result.findings))
      return {.blocked_by = other.check()};
  }
  ranges::stable_sort(result.findings, {}, [](const Finding& finding) { return finding.at.line; });
  return result;
}

bool is_on(const Rule& rule, const std::string& option) {
  return search(rule.options.at(option).front(), kYes).has_value();
}

std::string title_of(const Rule& rule) {
  const RuleKind& kind = rule_kind(rule.id);
  for (const RuleOption& option : kind.options) {
    if (!option.title_without.empty() && !is_on(with_fallbacks(rule), option.name))
      return option.title_without;
  }
  return kind.title;
}

Strings rule_ids() {
  Strings ids;
  for (const auto& [id, kind] : kinds()) ids.push_back(id);
  return ids;
}

}  // namespace coursekit
