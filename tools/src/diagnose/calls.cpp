#include "diagnose/calls.h"

#include "diagnose/symptom.h"
#include "match/signature.h"
#include "model/catalog.h"
#include "model/conversion.h"

namespace coursekit {
namespace {

bool holds_struct(const Type& type) {
  return type.is_struct() || ranges::any_of(type.parts, holds_struct);
}

// A struct's members are shown in the student's own order.
TypedValue as_shown(const Value& value, const Type& asked, const Type& own) {
  if (!holds_struct(asked) || !can_hold(own, asked)) return {asked, value};
  return {own, converted(value, asked, own)};
}

// As the student would write it, with their own name for the function and their own order.
Example example_of(const Diagnosis& diagnosis, const CallOrder& order) {
  const Manifest& manifest = diagnosis.assignment.manifest;
  const RoleId role = manifest.role_named(order.function);
  Example example{
      .function = order.function, .times = order.times, .typed = order.typed, .made = order.made};
  for (const CallOrder& earlier : order.earlier)
    example.earlier.push_back(example_of(diagnosis, earlier));
  if (!role || !diagnosis.seen.matches[role].binding.callable) {
    if (role) example.function = manifest.roles[role].name;
    for (const Value& given : order.arguments) example.arguments.push_back({{}, given});
    return example;
  }
  const Binding& binding = diagnosis.seen.matches[role].binding;
  const Callee callee{manifest.roles[role], diagnosis.outline, binding};
  example.function = callee.function().name;
  for (size_t at = 0; at < binding.order.size(); ++at) {
    const Type& asked = callee.asked(at).type;
    const Value& given = order.arguments[binding.order[at]];
    example.arguments.push_back(as_shown(
        is_pointed_at(given, asked) ? Value::of_list({given}) : given, asked, callee.own_type(at)));
  }
  return example;
}

Symptom shown_by(Symptom symptom, const Diagnosis& diagnosis, const Trial& trial,
                 const TrialCall& call) {
  const RoleId role = call.role;
  const Binding& binding = diagnosis.seen.matches[role].binding;
  const Callee callee{diagnosis.assignment.manifest.roles[role], diagnosis.outline, binding};
  const Strings stand_ins = symptom.example.stand_ins;
  symptom.example = example_of(diagnosis, call.order);
  symptom.example.test = trial.test;
  symptom.example.cout = symptom.difference.column > 0 ? call.cout : CoutFormat{};
  symptom.example.stand_ins = stand_ins;
  for (Finding& finding : symptom.findings) {
    if (finding.code == Code::kExtraRead) finding.facts.function = symptom.example.function;
    if (!has_trait(finding.code, kOfParameter)) continue;
    const std::vector<RoleParameter>& parameters =
        diagnosis.assignment.manifest.roles[role].parameters;
    const auto asked = ranges::find(parameters, finding.facts.parameter, &RoleParameter::name);
    const auto position =
        ranges::find(binding.order, asked - parameters.begin()) - binding.order.begin();
    finding.facts.parameter_words = asked->words;
    finding.facts.position = static_cast<int>(position) + 1;
    finding.facts.variable = diagnosis.outline.node(callee.function().parameters.at(position)).name;
  }
  return symptom;
}

// The first member that differs, as in `corner.x`.
Finding wrong_member(Type type, Value expected, Value actual, Position at) {
  Strings path;
  while (type.is_struct() && actual.parts.size() == type.parts.size()) {
    size_t member = 0;
    while (member + 1 < type.parts.size() &&
           same_value(actual.parts[member], expected.parts.at(member), type.parts[member], {}))
      ++member;
    type = Type(type.parts[member]);
    expected = Value(expected.parts[member]);
    actual = Value(actual.parts[member]);
    path.push_back(type.member);
  }
  return {actual == Value::of_number(kUnset) ? Code::kMemberNotSet : Code::kWrongMember,
          at,
          {.variable = join(path, "."),
           .expected_value = TypedValue{type, expected},
           .actual_value = TypedValue{type, actual}}};
}

Finding finding_of(const FailedAssertion& assertion, const Callee& callee, Position at) {
  if (!assertion.mismatch) return {Code::kFailedAssertion, at, {.said = assertion.text}};
  const Mismatch& mismatch = *assertion.mismatch;
  Finding finding{Code::kWrongResult, at, {.function = callee.function().name}};
  Type asked = callee.role.returns;
  Type own = callee.function().returns;
  if (mismatch.parameter) {
    const std::vector<int>& order = callee.binding.order;
    const size_t position =
        ranges::find(order, static_cast<int>(*mismatch.parameter)) - order.begin();
    finding = {Code::kWrongValueLeft, at, {.parameter = callee.asked(position).name}};
    asked = callee.asked(position).type;
    own = callee.own_type(position);
  }
  if (mismatch.parameter && asked.is_class && mismatch.expected.kind == Value::kList)
    return wrong_member(asked, mismatch.expected, mismatch.actual, at);
  if (mismatch.truth) asked = {.base = "bool", .number = true};
  const auto shown = [&](const Value& value) -> TypedValue {
    if (!is_pointed_at(mismatch.expected, asked) || value.kind == Value::kWord)
      return as_shown(value, asked, own);
    TypedValue one = as_shown(value, asked.element(), own.indirect ? own.element() : own);
    one.pointed_at = true;
    return one;
  };
  finding.facts.expected_value = shown(mismatch.expected);
  finding.facts.actual_value = shown(mismatch.actual);
  return finding;
}

Symptom symptom_of_call(const Diagnosis& diagnosis, RoleId role, const TrialCall& call) {
  const Outline& outline = diagnosis.outline;
  const FunctionId function = diagnosis.seen.matches[role].function();
  if (was_cut_short(*call.run.reply)) return symptom_of_ending(diagnosis, call.run, function);
  const Deviation* wrong = call.run.first_wrong();
  if (wrong == nullptr)
    return {.findings = {{Code::kChangedInput,
                          outline.position_of(function),
                          {.parameter = call.changed_input}}},
            .rerun = rerun_of(call.run)};
  return symptom_of_deviation(diagnosis, call.run, *wrong, function);
}

}  // namespace

Symptom symptom_of_trial(const Diagnosis& diagnosis, RoleId role, const Trial& trial) {
  const Callee asked{diagnosis.assignment.manifest.roles[role], diagnosis.outline,
                     diagnosis.seen.matches[role].binding};
  const Position at = diagnosis.outline.position_of(diagnosis.seen.matches[role].function());
  for (size_t number = 0; number < trial.calls.size(); ++number) {
    const TrialCall& call = trial.calls[number];
    if (!call.behaves())
      return shown_by(symptom_of_call(diagnosis, role, call), diagnosis, trial, call);
    const auto failed =
        ranges::find(trial.failed_assertions, std::optional(number), &FailedAssertion::call);
    const Callee called{diagnosis.assignment.manifest.roles[call.role], diagnosis.outline,
                        diagnosis.seen.matches[call.role].binding};
    if (failed != trial.failed_assertions.end())
      return shown_by(with_causes({{finding_of(*failed, called, at)}}, diagnosis, call.run, {}),
                      diagnosis, trial, call);
  }
  // The assertion could be about any of the calls, so none is shown.
  return {{finding_of(trial.failed_assertions.at(0), asked, at)}, {.test = trial.test}};
}

Symptom symptom_of_slip(const Diagnosis& diagnosis, RoleId role, const Trial& trial,
                        const TrialCall& call, const Deviation& slip) {
  return shown_by(
      symptom_of_deviation(diagnosis, call.run, slip, diagnosis.seen.matches[role].function()),
      diagnosis, trial, call);
}

}  // namespace coursekit
