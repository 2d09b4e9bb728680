#include "observe/trial.h"

#include "base/error.h"
#include "base/wire.h"
#include "match/signature.h"

namespace coursekit {
namespace {

constexpr size_t kMostFormats = 4;

ValueKind kind_of(const Type& type) {
  if (type.is_text()) return ValueKind::kText;
  return type.shape == Shape::kSingle ? ValueKind::kNumber : ValueKind::kArray;
}

void require_agreement(const CallOrder& order, const Role& role, const std::string& test) {
  const auto fits = [](const Argument& argument, const RoleParameter& parameter) {
    return argument.kind == kind_of(parameter.type);
  };
  if (order.function != role.id || !ranges::equal(order.arguments, role.parameters, fits)) {
    fail(
        "the test {} calls {}, which is not `{}` with the manifest's parameters. Mend the one "
        "or the other.",
        test, heading_of(order), role.id);
  }
}

CallOutcome outcome_of(const Reply& reply, const CallOrder& order, const Role& role,
                       const Binding& binding) {
  CallOutcome outcome;
  for (const Argument& argument : order.arguments) outcome.arguments.push_back(argument.value);
  outcome.parameter_names = parameter_names(role);
  for (const Event& event : reply.events) {
    const auto value = [&] { return from_wire<Value>(event.text).value_or(Value{}); };
    if (event.what == EventKind::kResult) outcome.result = value();
    if (event.what == EventKind::kArgument &&
        static_cast<size_t>(event.number) < binding.order.size()) {
      outcome.arguments[binding.order[event.number]] = value();
    }
  }
  return outcome;
}

// A changed single value is the signature's fault, since it takes a reference to change one.
std::string changed_input(const CallOutcome& outcome, const CallOrder& order, const Role& role) {
  for (size_t at = 0; at < role.parameters.size(); ++at) {
    const Type& type = role.parameters[at].type;
    if (type.constant && type.shape == Shape::kArray &&
        outcome.arguments[at] != order.arguments[at].value) {
      return role.parameters[at].name;
    }
  }
  return "";
}

}  // namespace

std::string heading_of(const CallOrder& order) {
  Strings arguments;
  ranges::transform(order.arguments, std::back_inserter(arguments), written);
  std::string heading = fmt::format("{}({})", order.function, join(arguments, ", "));
  if (order.times > 1) heading += fmt::format(" {} times", order.times);
  if (!order.typed.empty()) heading += " typing " + join(order.typed, " ");
  return replace_all(heading, "\n", "\\n");
}

Request request_for(const CallOrder& order, const Binding& binding, CoutFormat format,
                    const Conditions& conditions) {
  Request request{.function = binding.function,
                  .times = order.times,
                  .typed = order.typed,
                  .format = format,
                  .conditions = conditions};
  for (const int parameter : binding.order)
    request.arguments.push_back(order.arguments[parameter].value);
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

CallOutcome TrialRunner::make_call(RoleId id, const Binding& binding, const CallOrder& order,
                                   CoutFormat format, const Conditions& conditions, Trial& trial) {
  const Role& role = assignment_.manifest.roles[id];
  require_agreement(order, role, trial.test);
  const std::shared_ptr<const Reply> reply =
      program_.call(request_for(order, binding, format, conditions));
  CallOutcome outcome = outcome_of(*reply, order, role, binding);
  outcome.number = trial.calls.size();

  TrialCall& call =
      trial.calls.emplace_back(TrialCall{.order = order, .cout = format, .run = {reply}});
  call.changed_input = changed_input(outcome, order, role);
  if (recording_) return outcome;
  const std::vector<Recording>& recordings = assignment_.recordings[id];
  const auto recording = ranges::find(recordings, heading_of(order), &Recording::heading);
  if (recording == recordings.end()) fail_unrecorded(assignment_.manifest, heading_of(order));
  call.recording = &*recording;
  call.run = compare_run(reply, recording->screen, assignment_.messages, strictness_of(role));
  call.run.conditions = conditions;
  return outcome;
}

std::vector<Trial> TrialRunner::run(RoleId role, const Binding& binding, Until until,
                                    std::vector<CoutFormat> formats, const Conditions& conditions) {
  if (formats.empty())
    formats =
        knows_formats(binding.function) ? formats_[binding.function] : std::vector<CoutFormat>(1);
  const std::vector<CaseName>& names = cases_.of_role[role];
  std::vector<Trial> trials;
  for (size_t at = 0; at < names.size() + formats.size() - 1; ++at) {
    const bool again = at >= names.size();
    const CaseName& name = names[again ? 0 : at];
    const CoutFormat format = again ? formats[at - names.size()] : formats.back();
    Trial& trial = trials.emplace_back(Trial{name.text()});
    trial.failed_assertions = cases_.module->run(name, [&](const CallOrder& order) {
      return make_call(role, binding, order, format, conditions, trial);
    });
    if (trial.calls.empty())
      fail("the test {} calls no function, so it proves nothing.", trial.test);
    if (ranges::any_of(trial.calls,
                       [](const TrialCall& call) { return ran_out(*call.run.reply); }) ||
        (until == Until::kFirstFailure && !trial.behaves()))
      break;
  }
  return trials;
}

}  // namespace coursekit
