#include "diagnose/causes.h"

#include "match/evidence.h"
#include "match/signature.h"

namespace coursekit {
namespace {

// It hands something back, so a mistake in it can show anywhere later.
bool has_lasting_effect(const Role& role) {
  return role.returns.base != "void" ||
         ranges::any_of(role.parameters, [](const RoleParameter& parameter) {
           return is_output(parameter.type) ||
                  (parameter.type.shape == Shape::kArray && !parameter.type.constant);
         });
}

// A function that could not be called, or that hands its result back in its own way, was never seen
// to do anything wrong. One with a stand-in did nothing in this run.
FaultId misbehavior_of(const Diagnosis& diagnosis, const ComparedRun& run, FunctionId function) {
  const RoleId role = role_of(diagnosis.seen.matches, function);
  if (!role || run.stands_in_for(function) || !diagnosis.seen.matches[role].binding.callable ||
      returns_its_output(diagnosis.assignment.manifest.roles[role], diagnosis.outline, function))
    return {};
  return diagnosis.fault_of(function, Aspect::kBehavior);
}

// A function that is not written explains a call of it, and the lack of its text.
FaultId absent_cause(const Diagnosis& diagnosis, const Reply& reply, const Deviation* wrong) {
  const Manifest& manifest = diagnosis.assignment.manifest;
  const bool called = wrong == nullptr && reply.ending == Ending::kNotWritten &&
                      !diagnosis.outline.definition_named(reply.name);
  const RoleId named =
      manifest.roles.id_where([&](const Role& role) { return called && role.name == reply.name; });
  for (const RoleId role : named ? std::vector{named} : manifest.roles.ids()) {
    const FaultId fault =
        diagnosis.ledger.fault_behind(manifest.roles[role].check(Aspect::kSignature));
    if (!fault || diagnosis.seen.matches[role].function()) continue;
    if (called || (wrong != nullptr && keys_of(diagnosis.assignment, role).contains(wrong->key)))
      return fault;
  }
  return {};
}

}  // namespace

FaultId cause_of_wrong_play(const Diagnosis& diagnosis, const ComparedRun& run,
                            const Deviation* wrong) {
  const Reply& reply = *run.reply;
  if (wrong == nullptr && reply.ending == Ending::kNotWritten)
    return absent_cause(diagnosis, reply, wrong);
  // The last to have run is the first suspect.
  const Place end = wrong != nullptr ? Place{wrong->actual.part, wrong->actual.offset + wrong->size}
                                     : Place{SIZE_MAX, 0};
  std::vector<FunctionId> running;
  FaultId cause;
  replay(reply, false, [&](const Event& event, const Moment& now) {
    if (now.place > end || (wrong != nullptr && wrong->size > 0 && now.place == end)) return;
    running = now.running;
    if (event.what == EventKind::kEnter) running.push_back(event.function());
    if (event.what != EventKind::kLeave || running.empty()) return;
    const FunctionId function = running.back();
    running.pop_back();
    const FaultId fault = misbehavior_of(diagnosis, run, function);
    if (!fault) return;
    const RoleId role = role_of(diagnosis.seen.matches, function);
    const bool just_now =
        wrong != nullptr && now.place.part == end.part &&
        (now.place > wrong->actual || keys_of(diagnosis.assignment, role).contains(wrong->key));
    if (just_now || has_lasting_effect(diagnosis.assignment.manifest.roles[role])) cause = fault;
  });
  for (const FunctionId function : running) {
    if (const FaultId fault = misbehavior_of(diagnosis, run, function)) cause = fault;
  }
  return cause ? cause : absent_cause(diagnosis, reply, wrong);
}

FaultId cause_of_slip(const Diagnosis& diagnosis, const ComparedRun& run, const Deviation& slip) {
  if (const FaultId known = diagnosis.ledger.fault_with({Fingerprint::kSlip, 0, slip.key}))
    return known;
  // Empty lines are known by the message after them, which a function's own tests never see.
  FaultId cause;
  for (const FunctionId printer : printers_of(run, slip)) {
    const FaultId fault = diagnosis.fault_of(printer, Aspect::kOutput);
    if (fault &&
        (slip.empty_lines || diagnosis.ledger.faults()[fault].origin.aspect != Aspect::kOutput))
      cause = fault;
  }
  return cause;
}

}  // namespace coursekit
