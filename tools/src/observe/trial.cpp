#include "observe/trial.h"

#include "base/error.h"
#include "base/wire.h"
#include "match/signature.h"
#include "model/conversion.h"
#include "observe/generated_calls.h"

namespace coursekit {
namespace {

constexpr size_t kMostFormats = 4;

void require_agreement(const CallOrder& order, const Role& role, const std::string& test) {
  if (order.function != role.id || !suits(order, role)) {
    fail(
        "the test {} calls {}, which is not `{}` with the manifest's parameters. Mend the one "
        "or the other.",
        test, heading_of(order), role.id);
  }
  if (has(order.typed, kEndOfInput) &&
      ranges::find(order.typed, kEndOfInput) + 1 != order.typed.end())
    fail("the test {} types more after the end of the input. Take that out.", test);
}

// An array gets the room that the manifest gives it, with nothing set after its end.
Value as_passed(Value value, const Type& type) {
  if (is_pointed_at(value, type)) return Value::of_list({std::move(value)});
  if (type.shape != Shape::kArray || type.is_text() || value.kind == Value::kWord) return value;
  if (value.kind == Value::kText) {
    Value characters = Value::of_list({});
    for (const char c : value.text + '\0') characters.parts.push_back(Value::of_number(c));
    value = characters;
  }
  const Value spare = type.number ? Value::of_number(kUnset) : Value{};
  value.parts.resize(std::max<size_t>(value.parts.size(), type.length), spare);
  return value;
}

}  // namespace

CallOutcome empty_outcome(const CallOrder& order, const Role& role) {
  CallOutcome outcome{.result = {},
                      .arguments = order.arguments,
                      .parameter_names = parameter_names(role),
                      .returns = role.returns};
  ranges::transform(role.parameters, std::back_inserter(outcome.parameter_types),
                    &RoleParameter::type);
  return outcome;
}

CallOutcome outcome_of(const Reply& reply, const CallOrder& order, const Callee& callee) {
  CallOutcome outcome = empty_outcome(order, callee.role);
  for (const Event& event : reply.events) {
    const auto value = [&] { return from_wire<Value>(event.text).value_or(Value{}); };
    if (event.what == EventKind::kResult)
      outcome.result = converted(value(), callee.function().returns, callee.role.returns);
    if (const size_t at = event.number;
        event.what == EventKind::kArgument && at < callee.binding.order.size())
      outcome.arguments[callee.binding.order[at]] =
          converted(value(), callee.own_type(at), callee.asked(at).type);
  }
  return outcome;
}

std::string changed_input(const Reply& reply, const Callee& callee) {
  for (const Event& event : reply.events) {
    const size_t at = event.number;
    if (event.what == EventKind::kChanged && at < callee.binding.order.size() &&
        callee.asked(at).type.constant &&
        (callee.asked(at).type.shape == Shape::kArray ||
         (callee.asked(at).type.is_class && is_output(callee.own_type(at)))))
      return callee.asked(at).name;
  }
  return "";
}

Request request_for(const CallOrder& order, const Callee& callee, CoutFormat format,
                    const Conditions& conditions) {
  Request request{.function = callee.binding.function,
                  .times = order.times,
                  .typed = order.typed,
                  .format = format,
                  .conditions = conditions,
                  .seed = order.seed};
  for (size_t at = 0; at < callee.binding.order.size(); ++at) {
    const Type& asked = callee.asked(at).type;
    Value given = order.arguments[callee.binding.order[at]];
    if (at == 0 && callee.role.is_constructor()) given = Value::unmade();
    if (asked.is_output_stream()) given = Value::of_text(callee.asked(at).name);
    request.arguments.push_back(converted(as_passed(given, asked), asked, callee.own_type(at)));
  }
  return request;
}

void TrialRunner::learn_formats(const Reply& game, Place right_until) {
  replay(game, false, [&](const Event& event, const Moment& now) {
    if (event.what != EventKind::kEnter || now.place >= right_until) return;
    std::vector<CoutFormat>& formats = formats_[event.function()];
    if (formats.size() < kMostFormats && !has(formats, event.format))
      formats.push_back(event.format);
  });
}

const Recording& TrialRunner::recording_of(RoleId role, const CallOrder& order) const {
  const std::vector<Recording>& recordings = assignment_.recordings[role];
  const auto recording = ranges::find(recordings, heading_of(order), &Recording::heading);
  if (recording == recordings.end()) fail_unrecorded(assignment_.manifest, heading_of(order));
  return *recording;
}

CallOutcome TrialRunner::add_call(const Bench& bench, const CallOrder& order,
                                  const std::shared_ptr<const Reply>& reply, Trial& trial) {
  CallOutcome outcome = outcome_of(*reply, order, bench.callee());
  outcome.tolerance = assignment_.manifest.tolerance;
  outcome.number = trial.calls.size();

  TrialCall& call = trial.calls.emplace_back(
      TrialCall{.order = order, .cout = bench.format, .run = {reply}, .role = bench.id});
  call.changed_input = changed_input(*reply, bench.callee());
  if (recording_) return outcome;
  call.recording = &recording_of(bench.id, order);
  call.run = compare_run(reply, call.recording->screen, assignment_.messages,
                         strictness_of(bench.role()), wording_);
  call.run.conditions = bench.conditions;
  return outcome;
}

CallOutcome TrialRunner::make_call(const Bench& bench, const CallOrder& order, Sharing sharing,
                                   Trial& trial) {
  const Manifest& manifest = assignment_.manifest;
  const RoleId role = manifest.role_named(order.function);
  const bool has_objects = role ? manifest.roles[role].has_objects() : order.made != Value{};
  if (role || !has_objects)
    require_agreement(order, has_objects ? manifest.roles[role] : bench.role(), trial.test);
  if (has_objects) return make_call_with_objects(bench, order, sharing, trial);
  return add_call(
      bench, order,
      program_.call(request_for(order, bench.callee(), bench.format, bench.conditions), sharing),
      trial);
}

TrialRunner::Plan TrialRunner::plan_for(RoleId role, FunctionId function,
                                        std::vector<CoutFormat> formats) const {
  if (formats.empty())
    formats = knows_formats(function) ? formats_.at(function) : std::vector<CoutFormat>(1);
  const std::vector<CaseName>& names = cases_.of_role[role];
  Plan plan;
  plan.reserve(names.size() + formats.size());
  for (const CaseName& name : names) plan.emplace_back(name, formats.back());
  for (size_t at = 0; at + 1 < formats.size(); ++at) plan.emplace_back(names.front(), formats[at]);
  return plan;
}

Bench TrialRunner::bench_for(RoleId role, const Binding& binding, std::optional<CoutFormat> format,
                             const Conditions& conditions) const {
  return {assignment_, program_,
          wording_,    role,
          binding,     format ? *format : plan_for(role, binding.function, {}).front().second,
          conditions,  assignment_.manifest.roles[role].has_objects() && !isolated_ && !recording_};
}

Trial TrialRunner::run_case(const Bench& bench, const CaseName& name, Sharing sharing) {
  Trial trial{name.text()};
  Sequence sequence(assignment_.manifest, trial.test);
  bool calls_it = false;
  const std::vector<FailedAssertion> failed = cases_.module->run(name, [&](const CallOrder& given) {
    const CallOrder order = sequence.add(given);
    calls_it = calls_it || order.function == bench.role().id;
    return make_call(bench, order, sharing, trial);
  });
  trial.failed_assertions.insert(trial.failed_assertions.begin(), failed.begin(), failed.end());
  if (!calls_it)
    fail("the test {} never calls `{}`, so it proves nothing.", trial.test, bench.role().name);
  return trial;
}

// Judging asks again for most of the trials that matching has made.
const Trial& TrialRunner::trial_of(RoleId role, const Binding& binding, const CaseName& name,
                                   CoutFormat format, const Conditions& conditions) {
  const std::string key =
      name.text() + to_wire(binding.order) +
      to_wire(Request{.function = binding.function, .format = format, .conditions = conditions});
  if (const auto known = trials_.find(key); known != trials_.end()) return known->second;
  const Bench bench = bench_for(role, binding, format, conditions);
  Trial trial = run_case(bench, name, recording_ ? Sharing::kAlone : Sharing::kShared);
  if (!trial.exact() && bench.sharing_of_failures() == Sharing::kAlone)
    trial = run_case(bench, name, Sharing::kAlone);
  return trials_[key] = std::move(trial);
}

Trial TrialRunner::run_again(const Bench& bench, const Trial& trial) {
  if (trial.generated)
    return judge_generated(
        bench, *trial.generated,
        program_.call(request_for(bench, *trial.generated), bench.sharing_of_failures()));
  const CaseName& name = *ranges::find(cases_.of_role[bench.id], trial.test, &CaseName::text);
  return trial_of(bench.id, bench.binding, name, bench.format, bench.conditions);
}

std::vector<Trial> TrialRunner::run(RoleId role, const Binding& binding, Until until,
                                    std::vector<CoutFormat> formats, const Conditions& conditions) {
  const Plan plan = plan_for(role, binding.function, std::move(formats));
  std::vector<Trial> trials;
  for (const auto& [name, format] : plan) {
    const Trial& trial = trials.emplace_back(trial_of(role, binding, name, format, conditions));
    if (ranges::any_of(trial.calls,
                       [](const TrialCall& call) { return ran_out(*call.run.reply); }) ||
        (until == Until::kFirstFailure && !trial.behaves()))
      break;
  }
  if (until == Until::kEnd && !recording_ && assignment_.manifest.roles[role].inputs &&
      !bench_for(role, binding).hides_objects && all_behave(trials))
    trials.push_back(try_generated_calls(bench_for(role, binding, plan.front().second, conditions),
                                         plan.front().first.suite));
  return trials;
}

std::vector<ComparedRun*> runs_of(std::vector<Trial>& trials) {
  std::vector<ComparedRun*> runs;
  for (Trial& trial : trials) {
    for (TrialCall& call : trial.calls) runs.push_back(&call.run);
  }
  return runs;
}

}  // namespace coursekit
