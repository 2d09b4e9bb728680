#include "diagnose/trial_call.h"

#include "errors/uses.h"
#include "match/match.h"
#include "parse/syntax.h"

namespace coursekit {
namespace {

// It names a variable that still holds the literals that it was declared with. A named constant,
// such as a limit, is no sign of a test.
bool is_as_declared(const Outline& outline, int name) {
  const int variable = declaration_of(outline, name);
  if (outline.kind(variable) != Kind::kVariable || is_global(outline, variable)) return false;
  const Strings tokens = outline.tokens_of(variable);
  return (has(tokens, "{") || (has(tokens, "=") && !outline.node(variable).type.constant)) &&
         outline.find(Kind::kName, variable).empty() &&
         mentions_of(outline, variable).front() == name && loop_repeating(outline, name) < 0;
}

bool has_fixed_arguments(const Outline& outline, int call) {
  const std::vector<int> arguments = operands_of(outline, call);
  return !arguments.empty() && ranges::all_of(outline.find(Kind::kName, call), [&](int name) {
    return name < arguments.front() || is_as_declared(outline, name);
  });
}

}  // namespace

std::optional<Finding> trial_call(const Diagnosis& diagnosis, int printing_line, int calling_line) {
  const Outline& outline = diagnosis.outline;
  for (const int call : outline.find(Kind::kCall)) {
    const int line = outline.line_of(call);
    const int user = parent_of(outline, call);
    const bool spoils_screen =
        (line == printing_line && outline.node(user).name == "operator<<") ||
        (line == calling_line && user == outline.functions[outline.main].body);
    if (spoils_screen && is_own_call(outline, call) && has_fixed_arguments(outline, call) &&
        role_of(diagnosis.seen.matches, outline.function_named_by(call)))
      return Finding{Code::kTrialCall,
                     outline.position_of(call),
                     {.function = outline.node(call).name, .line = line}};
  }
  return std::nullopt;
}

}  // namespace coursekit
