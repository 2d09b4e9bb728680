#include "judge/example.h"

#include "base/error.h"
#include "base/wire.h"
#include "observe/trial.h"
#include "program/adapter.h"
#include "render/explain.h"
#include "trace/call_text.h"

namespace coursekit {
namespace {

// The check's own fault first. A wrong signature has no run, but may show in the behaviour.
const Symptom* symptom_to_run(const Verdict& verdict, const CheckId& id) {
  std::vector<CheckId> ids{id};
  if (id.aspect == Aspect::kSignature) ids.push_back({Aspect::kBehavior, id.name});
  for (const CheckId& each : ids) {
    const CheckResult& check = *ranges::find(verdict.checks, each, &CheckResult::id);
    if (!check.fault) continue;
    const Fault& fault = verdict.faults[check.fault];
    if (!fault.symptom.rerun.request.empty() &&
        (fault.origin == each || check.symptom.rerun.request.empty()))
      return &fault.symptom;
    if (!check.symptom.rerun.request.empty()) return &check.symptom;
  }
  return nullptr;
}

Request first_run_of(const Assignment& assignment, Program& program, const Verdict& verdict,
                     const CheckId& id) {
  const Manifest& manifest = assignment.manifest;
  if (id.is_of_games()) {
    const auto game = ranges::find(manifest.games, id.name, &Game::id);
    return request_for(
        (game == manifest.games.end() ? manifest.games.front() : *game).runs.front());
  }
  if (!id.is_of_function())
    fail(
        "`{}` is about the text of your file, so there is no run to follow. Try --only with a "
        "function, or --call.",
        id.text());
  const RoleId role = manifest.role_named(id.name);
  const Binding& binding = verdict.matches[role].binding;
  if (!binding.function)
    fail(
        "`{}` is not written yet, so there is nothing to follow. `coursekit hint` can help you "
        "begin.",
        id.name);
  if (!binding.callable)
    fail(
        "`{}` cannot be tested until its signature is right. `coursekit check` says what is wrong, "
        "and --call runs it as it is.",
        id.name);
  for (const Trial& trial :
       TrialRunner(assignment, program).run(role, binding, Until::kFirstFailure)) {
    if (!trial.calls.empty())
      return from_wire<Request>(trial.calls.front().run.reply->request).value_or(Request{});
  }
  fail("no test calls `{}`. Write a call of your own with --call.", id.name);
}

}  // namespace

ChosenRun choose_run(const Assignment& assignment, Program& program, const Verdict& verdict,
                     const Selection& selection) {
  const Manifest& manifest = assignment.manifest;
  const Report whole = report_on(manifest, "", verdict);  // the cause may be outside the selection
  Report report = whole;
  selection.apply_to(report);
  const Check* next = report.next_step();
  if (next == nullptr && selection.only.empty())
    fail(
        "every check passes, so there is no failure to follow. Choose a run with --only or "
        "--call.");
  const CheckId id = next == nullptr          ? report.checks.front().id
                     : selection.only.empty() ? report.faults.front().origin
                                              : next->id;

  ChosenRun chosen;
  if (const Symptom* symptom = symptom_to_run(verdict, id)) {
    chosen = {from_wire<Request>(symptom->rerun.request).value_or(Request{}), *symptom,
              explain(manifest, id, Status::kFail, *symptom, verdict.lines)};
    if (id.aspect == Aspect::kSignature)
      chosen.explanation.message += " " + whole.find(id)->message;
  } else {
    chosen.request = first_run_of(assignment, program, verdict, id);
  }
  for (const RoleId role : manifest.roles.ids()) {
    const auto fails = [&](const CheckResult& check) {
      return check.id.is_of_function() && check.id.name == manifest.roles[role].id &&
             check.status != Status::kPass;
    };
    if (ranges::none_of(verdict.checks, fails))
      chosen.right.push_back(verdict.functions[verdict.matches[role].function()].name);
  }
  return chosen;
}

Request request_written(const Assignment& assignment, Program& program, const std::string& call) {
  const WrittenCall written = read_call(call);
  const Outline& outline = program.outline();
  if (written.name == "main") return {};
  Binding binding{outline.definition_named(written.name), {}};
  const RoleId role = assignment.manifest.role_named(written.name);
  if (!binding.function && role) binding = judge(assignment, program).matches[role].binding;
  if (!binding.function) {
    Strings names;
    for (const Function& function : outline.functions) names.push_back(function.name);
    fail("--call: your file has no function `{}` with a body. {}", written.name,
         role ? "It is not written yet." : suggestion(written.name, names));
  }
  const Function& function = outline.functions[binding.function];
  if (!can_call(outline, function))
    fail(
        "--call: `{}` takes or returns something that cannot be written here, such as a map. "
        "Trace a "
        "function that calls it.",
        function.name);
  if (function.takes_object() && written.arguments.size() != function.parameters.size())
    fail(
        "--call: `{}` needs an object. Write its members in braces before the other arguments, or "
        "follow one of its tests with --only.",
        function.name);
  if (written.arguments.size() != function.parameters.size())
    fail("--call: `{}` takes {}, and this gives it {}.", function.name,
         counted(function.parameters.size(), "argument"), written.arguments.size());
  Request request{.function = binding.function};
  for (size_t at = 0; at < function.parameters.size(); ++at)
    request.arguments.push_back(
        read_argument(written.arguments[binding.callable ? binding.order[at] : at],
                      outline.node(function.parameters[at])));
  return request;
}

}  // namespace coursekit
