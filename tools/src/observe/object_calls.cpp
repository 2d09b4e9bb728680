// How a TrialRunner makes the calls of a case that have objects.
#include "base/error.h"
#include "match/methods.h"
#include "model/conversion.h"
#include "observe/generated_calls.h"
#include "observe/trial.h"
#include "program/adapter.h"

namespace coursekit {
namespace {

std::shared_ptr<const Reply> not_written(const std::string& name) {
  return std::make_shared<const Reply>(
      Reply{.events = {}, .ending = Ending::kNotWritten, .name = name});
}

// A test is given only the names of objects, since it may not look into one.
CallOutcome with_names_of_objects(CallOutcome outcome, const CallOrder& order) {
  if (order.made != Value{}) outcome.result = order.made;
  for (size_t at = 0; at < order.arguments.size(); ++at) {
    if (order.arguments[at].kind == Value::kObject) outcome.arguments[at] = order.arguments[at];
  }
  return outcome;
}

CallOutcome recorded_outcome(const Recording& recording, const CallOrder& order, const Role& role) {
  CallOutcome outcome = empty_outcome(order, role);
  outcome.result = recording.outcome.at(0);
  for (size_t at = 0; at < order.arguments.size(); ++at) {
    if (recording.outcome.at(at + 1) != Value{}) outcome.arguments[at] = recording.outcome[at + 1];
  }
  return outcome;
}

// What else the call gives is for the case's own assertions to judge.
GeneratedTest test_of_objects(const Recording& recording, const Role& role) {
  GeneratedTest test{recording, recording.arguments, recording.outcome};
  for (size_t at = 0; at < test.outcome.size(); ++at) {
    if (!holds_object(at == 0 ? role.returns : role.parameters.at(at - 1).type))
      test.outcome[at] = {};
  }
  return test;
}

}  // namespace

PerRole<Binding> TrialRunner::bindings_by_name(const Manifest& manifest, const Outline& outline) {
  PerRole<Binding> bindings(manifest.roles.size());
  if (manifest.classes.empty()) return bindings;
  const Matches methods = match_methods(manifest, outline);
  for (const RoleId id : manifest.roles.ids()) {
    const Role& role = manifest.roles[id];
    const FunctionId named = role.is_method() ? FunctionId() : outline.definition_named(role.name);
    bindings[id] = named ? bindings_for(role, outline, named).front() : methods[id].binding;
  }
  return bindings;
}

void TrialRunner::use(const Matches& matches, bool isolated) {
  if (assignment_.manifest.classes.empty()) return;
  for (const RoleId role : matches.ids()) bindings_[role] = matches[role].binding;
  isolated_ = isolated;
  trials_.clear();
}

std::shared_ptr<const Reply> TrialRunner::run_sequence(const Bench& tested, const Bench& bench,
                                                       const CallOrder& order, Sharing sharing) {
  const Manifest& manifest = assignment_.manifest;
  const Outline& outline = program_.outline();
  if (!bench.binding.callable) return not_written(bench.role().name);
  Request request = request_for(order, bench.callee(), bench.format, bench.conditions);
  for (const CallOrder& earlier : order.earlier) {
    Request call;
    if (const RoleId role = manifest.role_named(earlier.function)) {
      const Binding& binding = role == tested.id ? tested.binding : bindings_[role];
      call = request_for(earlier, {manifest.roles[role], outline, binding}, {}, {});
    } else {
      call.function = outline.functions.id_where([&](const Function& function) {
        return function.name == earlier.function && function.parameters.size() == 1 &&
               can_call(outline, function);
      });
      call.arguments = {Value::unmade()};
    }
    if (!call.function) return not_written(earlier.function);
    request.earlier.push_back({call.function, call.arguments, call.typed});
  }
  return program_.call(request, sharing);
}

CallOutcome TrialRunner::make_call_with_objects(const Bench& tested, const CallOrder& order,
                                                Sharing sharing, Trial& trial) {
  const RoleId id = assignment_.manifest.role_named(order.function);
  if (!id) return {.result = order.made, .arguments = {}, .parameter_names = {}};
  const Bench bench = bench_for(id, id == tested.id ? tested.binding : bindings_[id], tested.format,
                                tested.conditions);
  const bool is_cut_short = ranges::any_of(trial.calls, [](const TrialCall& call) {
    return call.run.reply->ending != Ending::kReturned;
  });
  CallOutcome outcome = empty_outcome(order, bench.role());
  outcome.number = trial.calls.size();
  if (isolated_) {
    const Recording& recording = recording_of(id, order);
    if (recording.outcome.empty()) fail_unrecorded(assignment_.manifest, recording.heading);
    outcome = recorded_outcome(recording, order, bench.role());
    outcome.tolerance = assignment_.manifest.tolerance;
    if (id != tested.id) return with_names_of_objects(outcome, order);
    const GeneratedTest test = test_of_objects(recording, bench.role());
    Request request = request_for(bench, test);
    request.seed = order.seed;
    const std::shared_ptr<const Reply> reply = program_.call(request, sharing);
    outcome = add_call(bench, order, reply, trial);
    if (const std::optional<Mismatch> mismatch = first_mismatch(bench, test, *reply))
      trial.failed_assertions.push_back({outcome.number, mismatch, ""});
  } else if (!is_cut_short) {
    outcome = add_call(bench, order, run_sequence(tested, bench, order, sharing), trial);
    // Those of another role are for its own cases to find.
    if (id != tested.id) trial.calls.back().run.comparison.slips.clear();
  }
  return with_names_of_objects(outcome, order);
}

}  // namespace coursekit
