#include "diagnose/blame_main.h"

#include "diagnose/traced_game.h"
#include "parse/syntax.h"

namespace coursekit {
namespace {

// `cout << square(3)`: a line that prints what a specified function makes of fixed values.
std::optional<Finding> trial_call(const TracedGame& game, const Finding& symptom) {
  const Outline& outline = game.outline;
  for (const int call : outline.on_line(Kind::kCall, symptom.facts.line)) {
    const std::vector<int> arguments = operands_of(outline, call);
    const auto is_fixed = [&](int argument) { return outline.kind(argument) == Kind::kLiteral; };
    if (is_own_call(outline, call) && outline.node(parent_of(outline, call)).name == "operator<<" &&
        role_of(game.diagnosis.seen.matches, outline.definition_named(outline.node(call).name)) &&
        !arguments.empty() && ranges::all_of(arguments, is_fixed))
      return Finding{
          Code::kTrialCall, outline.position_of(call), {.function = outline.node(call).name}};
  }
  return std::nullopt;
}

Findings find_cause(const TracedGame& game, const Finding& symptom) {
  if (const std::optional<Finding> trial = trial_call(game, symptom)) return {*trial};
  if (symptom.code == Code::kExtraLine) return {};
  if (game.expected != nullptr &&
      game.code.calls_of(game.function_for(game.expected->role)).empty())
    return {missing_call(game, game.expected->role, game.actual)};
  Findings given = wrong_argument(game);
  if (given.empty()) given = wrong_array(game, symptom);
  return given.empty() ? wrong_flow(game) : given;
}

}  // namespace

Symptom blame_main(const Diagnosis& diagnosis, const ComparedRun& run, const Reply* solution,
                   Symptom symptom) {
  // Its cause is named already.
  if (symptom.findings.size() > 1) return symptom;
  const Deviation at_the_end{"", end_of(*run.expected), end_of(run.screen)};
  Finding& seen = symptom.findings.front();
  const Deviation* wrong = run.first_wrong();
  const TracedGame game(diagnosis, run, solution, wrong != nullptr ? *wrong : at_the_end);
  Findings found = find_cause(game, seen);
  const FunctionId function = diagnosis.outline.function_at(seen.at.line);
  if (found.empty() && game.actual != nullptr &&
      (diagnosis.passes(function) || run.stands_in_for(function)))
    seen.at = diagnosis.outline.start_of_line(game.actual->line);
  if (found.empty()) return symptom;
  // A difference in the screen shows itself, but a crash must be told.
  if (symptom.difference.column == 0) found.push_back(seen);
  symptom.shows_at = seen.at.line;
  symptom.findings = found;
  return symptom;
}

}  // namespace coursekit
