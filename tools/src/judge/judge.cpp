#include "judge/judge.h"

#include <future>

#include "base/error.h"
#include "cause/find.h"
#include "cause/given_code.h"
#include "cause/laboratory.h"
#include "cause/mends.h"
#include "diagnose/diagnose.h"
#include "diagnose/ledger.h"
#include "errors/compile_errors.h"
#include "judge/hidden.h"
#include "judge/parts.h"
#include "render/explain.h"
#include "rules/rules.h"
#include "trace/rerun.h"

namespace coursekit {

namespace {

// In the order of a report, so that a fault is explained in the same way whichever are wanted.
std::vector<FaultId> faults_to_explain(const Manifest& manifest, const Verdict& verdict,
                                       const std::optional<Selection>& next_of) {
  if (verdict.faults.empty()) return {};
  Report report = report_on(manifest, "", verdict);
  if (next_of) next_of->apply_to(report);
  std::vector<FaultId> ids;
  for (const ReportedFault& reported : report.faults) {
    ids.push_back(verdict.faults.id_where([&](const Fault& fault) {
      return fault.origin == reported.origin &&
             verdict.lines[fault.finding().at.line] == reported.place() &&
             fault.finding().code == reported.code;
    }));
    if (next_of) break;
  }
  return ids;
}

}  // namespace

Verdict judge(const Assignment& assignment, Program& program,
              const std::optional<Selection>& next_of, const StepListener& after) {
  const Manifest& manifest = assignment.manifest;
  validate_rules(manifest);
  // This needs a build of its own, so it runs beside the main one.
  auto constant =
      std::async(std::launch::async, change_constant, std::cref(assignment), std::cref(program));
  TrialRunner runner(assignment, program);  // while the compiler works
  EditedBuilds builds(program);
  if (const std::optional<BuildFailure> failure = program.build()) {
    const CompileFault fault =
        diagnose_build(*failure, program.outline(),
                       [&](const std::string& text) { return program.try_edit(text); });
    return refuse(manifest, program.outline(), fault.finding, fault.compiler_said);
  }
  after("build");
  Observations seen = observe(assignment, program, std::move(runner),
                              [&](std::string_view step, const Observations& so_far) {
                                if (step == "match") expect_search(builds, so_far);
                                after(step);
                              });
  seen.constant = constant.get();
  if (seen.constant.screen)
    seen.constant.before = screen_of(*program.call({.typed = seen.constant.screen->typed}));
  find_mends(assignment, builds, seen);
  Verdict verdict = diagnose(assignment, program.outline(), seen);
  add_hidden_checks(assignment, program, verdict);
  after("diagnose");
  find_causes(assignment, builds, seen, faults_to_explain(manifest, verdict, next_of), verdict);
  move_out_of_given_code(program, seen, verdict);
  add_calls_at_crashes(program, assignment.stand_ins, verdict);
  after("causes");
  return verdict;
}

Report judge(const Assignment& assignment, const std::string& file, const std::string& source,
             Isolation isolation) {
  Program program(source, isolation, assignment.surroundings);
  return report_on(assignment.manifest, file, judge(assignment, program));
}

std::vector<Check> all_checks(const Manifest& manifest) {
  validate_rules(manifest);
  std::vector<Check> checks;
  int stages = 0;
  for (const Manifest& part : manifest.parts) {
    for (const Check& check : all_checks(part)) checks.push_back(as_part(check, part.name, stages));
    stages += static_cast<int>(part.stages.size());
  }
  for (const auto planned : {planned_checks, hidden_checks}) {
    for (const CheckResult& check : planned(manifest)) checks.push_back(titled(manifest, check));
  }
  return checks;
}

void validate(const Selection& selection, const Manifest& manifest) {
  if (selection.stage < 0 || selection.stage > std::ssize(manifest.stages)) {
    fail("{} has no stage {}. Choose one from 1 to {}.", manifest.name, selection.stage,
         manifest.stages.size());
  }
  const std::vector<Check> checks = all_checks(manifest);
  Strings ids;
  for (const Check& check : checks) append(ids, {check.id.group(), check.id.text()});
  for (const Manifest& part : manifest.parts) ids.push_back(part.name);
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
