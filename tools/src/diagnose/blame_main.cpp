#include "diagnose/blame_main.h"

#include "diagnose/blame_print.h"
#include "diagnose/traced_game.h"

namespace coursekit {
namespace {

Findings find_cause(const TracedGame& game, const Finding& symptom) {
  if (game.expected != nullptr &&
      game.code.calls_of(game.function_for(game.expected->role)).empty())
    return {missing_call(game, game.expected->role, game.actual)};
  Findings given = wrong_argument(game);
  if (given.empty()) given = wrong_array(game, symptom);
  if (!given.empty() || (game.actual == nullptr && symptom.code == Code::kWrongNumber)) {
    if (Findings found = dropped_result(game); !found.empty()) return found;
  }
  if (!given.empty()) return given;
  if (Findings found = wrong_flow(game, symptom); !found.empty()) return found;
  if (game.actual != nullptr || game_crashed(*game.run.reply)) return {};
  const std::optional<Finding> found =
      blame_own_print(game.diagnosis, game.run, game.wrong, symptom);
  return found ? Findings{*found} : Findings{};
}

}  // namespace

Symptom blame_main(const Diagnosis& diagnosis, const ComparedRun& run, const Reply* solution,
                   Symptom symptom) {
  // Its cause is named already.
  if (symptom.findings.size() > 1 || symptom.findings.front().code == Code::kExtraLine)
    return symptom;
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
  symptom.findings = found;
  return symptom;
}

}  // namespace coursekit
