#include "rules/rules.h"

#include "base/error.h"
#include "base/pattern.h"
#include "match/match.h"

namespace coursekit {
namespace {

enum class Takes { kTexts, kNumbers, kNumber, kFunction };

struct RuleKind {
  std::string id;
  RuleFunction* check;
  std::map<std::string, Takes> options{};
};

const std::vector<RuleKind>& kinds() {
  static const std::vector<RuleKind> all{
      {"header", check_header, {{"fields", Takes::kTexts}}},
      {"prototypes", check_prototypes},
      {"function_comments", check_function_comments},
      {"parameter_comments", check_parameter_comments},
      {"variable_comments", check_variable_comments},
      {"comments", check_comments},
      {"no_globals", check_no_globals},
      {"main_variables",
       check_main_variables,
       {{"constants", Takes::kNumbers}, {"variable_for", Takes::kFunction}}},
      {"frees_array", check_frees_array},
      {"calls", check_calls},
      {"const_parameters", check_const_parameters},
      {"setw", check_setw, {{"function", Takes::kFunction}}},
      {"indentation", check_indentation},
      {"blank_lines", check_blank_lines, {{"longest", Takes::kNumber}}},
      {"names", check_names},
      {"template_kept", check_template_kept},
      {"named_constant",
       check_named_constant,
       {{"value", Takes::kNumber},
        {"change_to", Takes::kNumber},
        {"typing", Takes::kTexts},
        {"stale", Takes::kNumber}}},
  };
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
  const auto kind = ranges::find(kinds(), rule.id, &RuleKind::id);
  if (kind == kinds().end())
    fail("{}: unknown rule `{}`. {}", rule.where, rule.id, suggestion(rule.id, rule_ids()));
  Strings keys{"id", "stage", "points"};
  for (const auto& [key, takes] : kind->options) keys.push_back(key);
  for (const auto& [key, values] : rule.options) {
    if (!has(keys, key)) fail("{}: unknown key `{}`. {}", rule.where, key, suggestion(key, keys));
  }
  for (const auto& [key, takes] : kind->options) validate_option(manifest, rule, key, takes);
  return *kind;
}

}  // namespace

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
  ranges::transform(kinds(), std::back_inserter(ids), &RuleKind::id);
  return ids;
}

}  // namespace coursekit
