#include "observe/other_starts.h"

#include "match/match.h"
#include "parse/unset.h"

namespace coursekit {

std::vector<OtherStart> other_starts_for(const Outline& outline, const Matches& matches,
                                         FunctionId function) {
  constexpr size_t kMostVariablesTried = 6;
  std::vector<int> variables;
  for (const FunctionId one : with_own_helpers(outline, matches, function))
    append(variables, maybe_unset_variables(outline, outline.functions[one].body));
  variables.resize(std::min(variables.size(), kMostVariablesTried));
  std::vector<OtherStart> starts;
  for (const int value : {kUnsetHigh, 0}) {
    for (const int variable : variables) starts.push_back({variable, value});
  }
  return starts;
}

}  // namespace coursekit
