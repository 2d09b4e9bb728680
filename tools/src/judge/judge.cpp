#include "judge/judge.h"

#include <future>

#include "base/error.h"
#include "diagnose/functions.h"
#include "diagnose/games.h"
#include "diagnose/symptom.h"
#include "diagnose/warnings.h"
#include "program/build.h"
#include "rules/rules.h"

namespace coursekit {
namespace {

Report new_report(const Manifest& manifest, const std::string& file) {
  Report report;
  report.assignment = manifest.name;
  report.title = manifest.title;
  report.file = file;
  report.stages = manifest.stages;
  for (const Role& role : manifest.roles) report.functions.emplace_back(role.id, "");
  return report;
}

// Without this, the untouched starter would earn points for all that it does not do wrong.
void hold_back_rules(const std::vector<Check>& work, std::vector<Check>& rules) {
  const Check* opener =
      first(work, [&](const Check& check) { return check.proves_work() && check.needs_work(); });
  if (opener == nullptr || ranges::any_of(work, [&](const Check& check) {
        return check.proves_work() && check.status == Status::kPass;
      })) {
    return;
  }
  for (Check& rule : rules) {
    if (rule.status == Status::kPass)
      rule.block(opener->id, "This rule holds, and counts once some function or game works.");
  }
}

}  // namespace

std::vector<Check> all_checks(const Manifest& manifest) {
  std::vector<Check> checks = function_checks(manifest);
  append(checks, game_checks(manifest));
  append(checks, rule_checks(manifest));
  return checks;
}

Report refused_report(const Manifest& manifest, const std::string& file,
                      const CompileError& reason) {
  Report report = new_report(manifest, file);
  report.compile_error = reason;
  report.checks = all_checks(manifest);
  const std::string message = reason.compiler_said.empty()
                                  ? reason.explanation
                                  : fmt::format("The file does not compile. Line {}: {}",
                                                reason.line, reason.compiler_said);
  for (Check& check : report.checks) check.block("compile", message);
  return report;
}

Report judge(const Assignment& assignment, const std::string& file, const std::string& source,
             Isolation isolation, const StepListener& after) {
  const Manifest& manifest = assignment.manifest;
  const Cases cases = load_cases(manifest);
  const Workspace workspace(isolation);
  const Parsed parsed = parse(workspace, source);
  const Outline& outline = parsed.outline;
  after("outline");
  // This needs a build of its own, so it runs beside the main one.
  auto constant_proof = std::async(std::launch::async, prove_named_constant, std::cref(manifest),
                                   std::cref(parsed), isolation);
  if (const auto error = build(workspace, parsed)) return refused_report(manifest, file, *error);

  after("build");
  Program program(workspace);
  TestSetup setup{assignment, cases, outline, program};
  const std::vector<Check> games = judge_games(setup);
  const bool games_pass = ranges::none_of(
      games, [](const Check& game) { return game.needs_work() && game.id != "game.exact_text"; });
  after("games");
  const std::vector<Match> matches = match_roles(setup);
  after("match");

  Report report = new_report(manifest, file);
  report.checks = judge_functions(setup, matches, games_pass);
  append(report.checks, games);
  after("functions");
  std::vector<Check> rules = judge_rules({assignment, outline, matches, constant_proof.get()});
  hold_back_rules(report.checks, rules);
  append(report.checks, rules);
  add_hints(manifest, report.checks);

  for (size_t role = 0; role < matches.size(); ++role) {
    if (matches[role].found())
      report.functions[role].second = outline.functions[matches[role].binding.function].name;
  }
  report.warnings = link_errors(outline);
  append(report.warnings, likely_bugs(outline));
  after("rules");
  return report;
}

void validate(const Selection& selection, const Manifest& manifest) {
  if (selection.stage < 0 || selection.stage > std::ssize(manifest.stages)) {
    fail("{} has no stage {}. Choose one from 1 to {}.", manifest.name, selection.stage,
         manifest.stages.size());
  }
  const std::vector<Check> checks = all_checks(manifest);
  Strings ids;
  for (const Check& check : checks) append(ids, {group_of(check.id), check.id});
  for (const std::string& id : selection.only) {
    if (!has(ids, id)) {
      fail("{} has no check `{}`. {} `coursekit list {}` shows them all.", manifest.name, id,
           suggestion(id, ids), manifest.name);
    }
  }
  if (ranges::none_of(checks, [&](const Check& check) { return selection.takes(check); })) {
    fail("no such check is in stage {}. Leave out --stage.", selection.stage);
  }
}

}  // namespace coursekit
