#include "observe/trial.h"

#include "base/error.h"
#include "base/wire.h"

namespace coursekit {
namespace {

constexpr size_t kMostFormats = 4;

std::string text_of(const Argument& argument) {
  if (argument.kind == ValueKind::kText) return fmt::format("\"{}\"", argument.value.text);
  Strings numbers;
  for (const double number : argument.value.numbers)
    numbers.push_back(number == kUnset ? "?" : fmt::format("{}", number));
  return argument.kind == ValueKind::kArray ? "{" + join(numbers, ", ") + "}" : join(numbers, "");
}

std::string heading_of(const CallOrder& order) {
  Strings arguments;
  for (const Argument& argument : order.arguments) arguments.push_back(text_of(argument));
  std::string heading = fmt::format("{}({})", order.function, join(arguments, ", "));
  if (order.times > 1) heading += fmt::format(" {} times", order.times);
  if (!order.typed.empty()) heading += " typing " + join(order.typed, " ");
  return replace_all(heading, "\n", "\\n");
}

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
  for (const RoleParameter& parameter : role.parameters)
    outcome.parameter_names.push_back(parameter.name);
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

CallOutcome make_call(TestSetup& setup, int role_index, const Binding& binding, CoutFormat format,
                      const CallOrder& order, Trial& trial) {
  const Assignment& assignment = setup.assignment;
  const Role& role = assignment.manifest.roles[role_index];
  require_agreement(order, role, trial.test);
  Request request{.function = binding.function,
                  .times = order.times,
                  .arguments = {},
                  .typed = order.typed,
                  .format = format};
  Strings shown;
  for (const int parameter : binding.order) {
    request.arguments.push_back(order.arguments[parameter].value);
    shown.push_back(text_of(order.arguments[parameter]));
  }
  const Reply& reply = setup.program.call(request);
  CallOutcome outcome = outcome_of(reply, order, role, binding);

  TrialCall& call = trial.calls.emplace_back();
  call.heading = heading_of(order);
  call.arguments = join(shown, ", ");
  call.typed = order.typed;
  call.changed_input = changed_input(outcome, order, role);
  call.compared.reply = &reply;
  if (setup.recording) return outcome;
  call.recording = first(assignment.recordings[role_index],
                         [&](const Recording& known) { return known.heading == call.heading; });
  if (call.recording == nullptr) fail_unrecorded(assignment.manifest, call.heading);
  call.compared = compare_run(reply, call.recording->screen, assignment.messages, edges_of(role));
  return outcome;
}

Trial run_trial(TestSetup& setup, int role, const Binding& binding, const CaseName& name,
                CoutFormat format) {
  Trial trial;
  trial.test = name.suite + "." + name.name;
  trial.failed_assertions = setup.cases.module->run(name, [&](const CallOrder& order) {
    return make_call(setup, role, binding, format, order, trial);
  });
  if (trial.calls.empty()) fail("the test {} calls no function, so it proves nothing.", trial.test);
  return trial;
}

bool ran_out(const TrialCall& call) {
  const Ending ending = call.compared.reply->ending;
  return ending == Ending::kLooped || ending == Ending::kStalled || ending == Ending::kOutOfMemory;
}

}  // namespace

bool Trial::values_right() const {
  return failed_assertions.empty() && ranges::none_of(calls, [](const TrialCall& call) {
           return call.compared.reply->ending != Ending::kReturned || !call.changed_input.empty();
         });
}

bool Trial::behaves() const {
  return values_right() && ranges::none_of(calls, [](const TrialCall& call) {
           return !call.compared.comparison.wrong.empty();
         });
}

bool Trial::exact() const {
  return behaves() && ranges::none_of(calls, [](const TrialCall& call) {
           return !call.compared.comparison.slips.empty();
         });
}

std::vector<Trial> run_trials(TestSetup& setup, int role, const Binding& binding, Until until) {
  const auto known = setup.formats.find(binding.function);
  return run_trials(setup, role, binding, until,
                    known == setup.formats.end() ? std::vector<CoutFormat>(1) : known->second);
}

std::vector<Trial> run_trials(TestSetup& setup, int role, const Binding& binding, Until until,
                              const std::vector<CoutFormat>& formats) {
  const std::vector<CaseName>& names = setup.cases.of_role[role];
  std::vector<Trial> trials;
  for (size_t at = 0; at < names.size() + formats.size() - 1; ++at) {
    const bool again = at >= names.size();
    trials.push_back(run_trial(setup, role, binding, names[again ? 0 : at],
                               again ? formats[at - names.size()] : formats.back()));
    const Trial& trial = trials.back();
    if (ranges::any_of(trial.calls, ran_out) || (until == Until::kFirstFailure && !trial.behaves()))
      break;
  }
  return trials;
}

bool all_behave(const std::vector<Trial>& trials) {
  return ranges::all_of(trials, &Trial::behaves);
}

bool all_exact(const std::vector<Trial>& trials) {
  return ranges::all_of(trials, &Trial::exact);
}

void learn_formats(TestSetup& setup, const Reply& game, Place right_until) {
  Place place;
  for (const Event& event : game.events) {
    if (event.what == EventKind::kRead) place = {place.part + 1, 0};
    if (event.what == EventKind::kOutput) place.offset += event.text.size();
    if (place >= right_until) return;
    if (event.what != EventKind::kEnter) continue;
    std::vector<CoutFormat>& formats = setup.formats[event.number];
    if (formats.size() < kMostFormats && !has(formats, event.format))
      formats.push_back(event.format);
  }
}

Edges edges_of(const Role& role) {
  return role.owns_empty_lines ? Edges::kExact : Edges::kIgnoreEmptyLines;
}

}  // namespace coursekit
