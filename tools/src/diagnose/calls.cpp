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

Symptom shown_by(Symptom symptom, const Diagnosis& diagnosis, RoleId role, const Trial& trial,
                 const TrialCall& call) {
  const Binding& binding = diagnosis.seen.matches[role].binding;
  symptom.example = {.test = trial.test,
                     .function = diagnosis.outline.functions[binding.function].name,
                     .times = call.order.times,
                     .cout = symptom.difference.column > 0 ? call.cout : CoutFormat{},
                     .typed = call.order.typed,
                     .stand_ins = symptom.example.stand_ins};
  const Callee callee{diagnosis.assignment.manifest.roles[role], diagnosis.outline, binding};
  for (size_t at = 0; at < binding.order.size(); ++at) {
    const Type& asked = callee.asked(at).type;
    const Value& given = call.order.arguments[binding.order[at]];
    symptom.example.arguments.push_back(as_shown(
        is_pointed_at(given, asked) ? Value::of_list({given}) : given, asked, callee.own_type(at)));
  }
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
      return shown_by(symptom_of_call(diagnosis, role, call), diagnosis, role, trial, call);
    const auto failed =
        ranges::find(trial.failed_assertions, std::optional(number), &FailedAssertion::call);
    if (failed != trial.failed_assertions.end())
      return shown_by(with_causes({{finding_of(*failed, asked, at)}}, diagnosis, call.run, {}),
                      diagnosis, role, trial, call);
  }
  // The assertion could be about any of the calls, so none is shown.
  return {{finding_of(trial.failed_assertions.at(0), asked, at)}, {.test = trial.test}};
}

Symptom symptom_of_slip(const Diagnosis& diagnosis, RoleId role, const Trial& trial,
                        const TrialCall& call, const Deviation& slip) {
  return shown_by(
      symptom_of_deviation(diagnosis, call.run, slip, diagnosis.seen.matches[role].function()),
      diagnosis, role, trial, call);
}

}  // namespace coursekit
