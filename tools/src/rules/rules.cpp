#include "rules/rules.h"

#include "base/error.h"
#include "base/pattern.h"

namespace coursekit {
namespace {

constexpr size_t kMostFindings = 40;
constexpr const char* kForTheTa = "Whether they are good ones is for your TA to judge.";

enum class Takes { kTexts, kNumbers, kNumber, kFunction };

struct RuleKind {
  const char* id;
  const char* title;
  RuleFunction* check;
  std::map<std::string, Takes> options{};
  const char* remark = "";  // said when it holds
};

RuleResult check_named_constant(const RuleInput& input, const Rule& /*rule*/) {
  return input.constant_proof;
}

const std::vector<RuleKind>& kinds() {
  static const std::vector<RuleKind> all{
      {"header", "the comment at the top is filled in", check_header, {{"fields", Takes::kTexts}}},
      {"prototypes", "prototypes come before main, and definitions after it", check_prototypes},
      {"function_comments", "every function has a comment", check_function_comments, {}, kForTheTa},
      {"parameter_comments",
       "every parameter is explained",
       check_parameter_comments,
       {},
       kForTheTa},
      {"variable_comments", "every variable has a comment", check_variable_comments, {}, kForTheTa},
      {"comments", "the code has comments", check_comments, {}, kForTheTa},
      {"no_globals", "there are no global variables or constants", check_no_globals},
      {"main_variables",
       "main has the required constants and variables",
       check_main_variables,
       {{"constants", Takes::kNumbers}, {"variable_for", Takes::kFunction}}},
      {"frees_array", "the array is released with delete[]", check_frees_array},
      {"calls", "each step is done by calling its function", check_calls},
      {"const_parameters", "parameters that never change are const", check_const_parameters},
      {"setw",
       "columns are laid out with setw and left",
       check_setw,
       {{"function", Takes::kFunction}}},
      {"indentation", "blocks are indented consistently", check_indentation},
      {"blank_lines",
       "empty lines set the code in blocks",
       check_blank_lines,
       {{"longest", Takes::kNumber}}},
      {"names", "no name is a single letter, except loop counters", check_names, {}, kForTheTa},
      {"template_kept", "the starter's code is still there", check_template_kept},
      {"named_constant",
       "a named constant holds the starting value",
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
  Strings roles;
  for (const Role& role : manifest.roles) roles.push_back(role.id);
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
  const RuleKind* kind = first(kinds(), [&](const RuleKind& other) { return rule.id == other.id; });
  if (kind == nullptr) {
    Strings ids;
    for (const RuleKind& other : kinds()) ids.emplace_back(other.id);
    fail("{}: unknown rule `{}`. {}", rule.where, rule.id, suggestion(rule.id, ids));
  }
  Strings keys{"id", "stage", "points"};
  for (const auto& [key, takes] : kind->options) keys.push_back(key);
  for (const auto& [key, values] : rule.options) {
    if (!has(keys, key)) fail("{}: unknown key `{}`. {}", rule.where, key, suggestion(key, keys));
  }
  for (const auto& [key, takes] : kind->options) validate_option(manifest, rule, key, takes);
  return *kind;
}

void fail_on_findings(std::vector<Finding> findings, Check& check) {
  ranges::stable_sort(findings, {}, &Finding::line);
  const Finding& head = findings.front();
  std::string message =
      head.line > 0 ? fmt::format("Line {}: {}", head.line, head.message) : head.message;
  if (findings.size() > 1)
    message += fmt::format(" ({} in all.)", counted(findings.size(), "place"));
  check.settle(Status::kFail, message);
  check.line = head.line;
  findings.resize(std::min(findings.size(), kMostFindings));
  check.findings = findings;
}

}  // namespace

std::vector<int> RuleInput::with_own_helpers(int function) const {
  std::vector<int> found{function};
  for (size_t next = 0; next < found.size(); ++next) {
    for (const int callee : outline.functions[found[next]].calls) {
      if (outline.functions[callee].defined() && role_of(matches, callee) < 0 &&
          !has(found, callee))
        found.push_back(callee);
    }
  }
  return found;
}

std::vector<Check> rule_checks(const Manifest& manifest) {
  std::vector<Check> checks;
  checks.reserve(manifest.rules.size());
  for (const Rule& rule : manifest.rules) {
    checks.push_back(
        new_check("rule." + rule.id, kind_of(manifest, rule).title, rule.stage, rule.points));
  }
  return checks;
}

std::vector<Check> judge_rules(const RuleInput& input) {
  const Manifest& manifest = input.assignment.manifest;
  std::vector<Check> checks = rule_checks(manifest);
  for (size_t at = 0; at < checks.size(); ++at) {
    const RuleKind& kind = kind_of(manifest, manifest.rules[at]);
    const RuleResult result = kind.check(input, manifest.rules[at]);
    if (!result.findings.empty()) {
      fail_on_findings(result.findings, checks[at]);
    } else if (!result.blocked_by.empty()) {
      checks[at].block(result.blocked_by,
                       fmt::format("It cannot be judged until `{}` passes.", result.blocked_by));
    } else {
      checks[at].settle(Status::kPass, kind.remark);
    }
  }
  return checks;
}

}  // namespace coursekit
