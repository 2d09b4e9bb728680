#include "diagnose/trial_call.h"

#include "match/match.h"
#include "parse/syntax.h"

namespace coursekit {
namespace {

// It is given only literals, and arrays that are declared with a list of values.
bool has_fixed_arguments(const Outline& outline, int call) {
  const auto is_listed_array = [&](int name) {
    const int variable = declaration_of(outline, name);
    return variable >= 0 && outline.node(variable).type.shape == Shape::kArray &&
           has(outline.tokens_of(variable), "{");
  };
  const std::vector<int> arguments = operands_of(outline, call);
  return !arguments.empty() && ranges::all_of(arguments, [&](int argument) {
    return ranges::all_of(outline.find(Kind::kName, argument), is_listed_array);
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
