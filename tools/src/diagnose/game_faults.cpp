#include "diagnose/game_faults.h"

#include "diagnose/blame_main.h"
#include "diagnose/causes.h"
#include "diagnose/fingerprints.h"
#include "diagnose/symptom.h"
#include "match/signature.h"

namespace coursekit {
namespace {

// With the values typed up to the place, and the one that either line ends with.
Symptom symptom_at(const Diagnosis& diagnosis, const ComparedRun& run, const Deviation& deviation) {
  Symptom symptom = symptom_of_deviation(diagnosis, run, deviation, diagnosis.outline.main);
  const bool prompts =
      ends_at_read(*run.expected, deviation.expected) || ends_at_read(run.screen, deviation.actual);
  symptom.example.typed = run.expected->typed;
  symptom.example.typed.resize(deviation.actual.part + (prompts ? 1 : 0));
  return symptom;
}

// Null if the run was cut short before anything else went wrong.
const Deviation* first_trouble(const ComparedRun& run) {
  const Deviation* wrong = run.first_wrong();
  return wrong != nullptr && game_crashed(*run.reply) &&
                 wrong->actual.part == run.screen.typed.size()
             ? nullptr
             : wrong;
}

Symptom symptom_of_run(const Diagnosis& diagnosis, const ComparedRun& run) {
  if (const Deviation* wrong = first_trouble(run)) return symptom_at(diagnosis, run, *wrong);
  Symptom symptom = symptom_of_ending(diagnosis, run, diagnosis.outline.main);
  symptom.example.typed = run.screen.typed;
  return symptom;
}

// An argument is bound to be wrong while the function that would change it is not written.
FaultId unwritten_step_behind(const Diagnosis& diagnosis, const Finding& finding) {
  if (finding.code != Code::kWrongArgument) return {};
  const Manifest& manifest = diagnosis.assignment.manifest;
  const auto changes_it = [&](const RoleParameter& parameter) {
    return parameter.name == finding.facts.parameter && is_output(parameter.type);
  };
  for (const RoleId role : manifest.main_calls) {
    if (!diagnosis.seen.matches[role].function() &&
        ranges::any_of(manifest.roles[role].parameters, changes_it))
      return diagnosis.ledger.fault_behind(manifest.roles[role].check(Aspect::kSignature));
  }
  return {};
}

FaultId fault_of_run(Diagnosis& diagnosis, const GameRecord& record, const ComparedRun& run,
                     const CheckId& check) {
  Symptom symptom = symptom_of_run(diagnosis, run);
  const Deviation* wrong = first_trouble(run);
  if (symptom.findings.size() == 1) {
    if (const FaultId cause = cause_of_wrong_play(diagnosis, run, wrong)) return cause;
  }
  if (wrong != nullptr && is_in_own_words(diagnosis))
    symptom.findings.insert(symptom.findings.begin(),
                            {Code::kOwnWords, symptom.findings.front().at});
  if (run.conditions.traced && !diagnosis.seen.is_given(diagnosis.outline, diagnosis.outline.main))
    symptom = blame_main(diagnosis, run, record.solution.get(), symptom);

  const Finding& head = symptom.findings.front();
  if (const FaultId unwritten = unwritten_step_behind(diagnosis, head)) return unwritten;
  std::vector<Fingerprint> fingerprints = fingerprints_of(symptom);
  if (head.at != diagnosis.outline.position_of(diagnosis.outline.main))
    fingerprints.push_back({Fingerprint::kCause, head.at.line});
  // A limit stops a run at any line of its loop.
  if (ran_out(*run.reply) || run.reply->ending == Ending::kFlooded)
    fingerprints.push_back({Fingerprint::kEnding, 0, name_of(symptom.findings.back().code)});
  if (run.first_wrong() != nullptr)
    fingerprints.push_back({Fingerprint::kPlayExpected, 0, run.first_wrong()->key});
  if (const std::string shown = message_key(symptom.difference.actual); !shown.empty())
    fingerprints.push_back({Fingerprint::kPlayShown, 0, shown});
  return diagnosis.ledger.fault_for(check, symptom, fingerprints);
}

FaultId fault_of_role(const Diagnosis& diagnosis, RoleId id) {
  const Role& role = diagnosis.assignment.manifest.roles[id];
  const FaultId misbehavior = diagnosis.ledger.fault_behind(role.check(Aspect::kBehavior));
  return misbehavior ? misbehavior : diagnosis.ledger.fault_behind(role.check(Aspect::kOutput));
}

// For something that the stand-ins mend: the fault of the innermost that ran there, or of any.
FaultId fault_of_stand_in(const Diagnosis& diagnosis, const ComparedRun& replay,
                          const std::vector<FunctionId>& printers) {
  FaultId found;
  for (const StandIn& one : replay.conditions.stand_ins) {
    const FaultId fault = fault_of_role(diagnosis, one.role);
    if (fault && (!found || has(printers, one.function))) found = fault;
  }
  return found;
}

}  // namespace

bool is_in_own_words(const Diagnosis& diagnosis) {
  std::set<std::string> own;
  std::set<std::string> expected;
  for (const std::vector<GameRecord>& records : diagnosis.seen.games) {
    for (const GameRecord& record : records) {
      own.merge(keys_on(record.run.screen));
      expected.merge(keys_on(*record.run.expected));
    }
  }
  own.erase("");
  // Lines that are worked out from the input are no messages.
  const auto is_written_out = [&](const std::string& key) {
    return is_made_of(key, diagnosis.seen.wording.words);
  };
  return ranges::count_if(own, is_written_out) > 2 &&
         ranges::none_of(own, [&](const std::string& key) { return expected.contains(key); });
}

const ComparedRun& plain_run(const GameRecord& record) {
  const bool same = record.replay && record.replay->conditions.stand_ins.empty() &&
                    !runs_differ(*record.run.reply, *record.replay->reply);
  return same ? *record.replay : record.run;
}

Blamed blame_run(Diagnosis& diagnosis, const GameRecord& record, const CheckId& check,
                 bool main_matters) {
  Blamed blamed{symptom_of_run(diagnosis, plain_run(record)), {}};
  const auto add = [&](FaultId fault) {
    if (fault && !has(blamed.faults, fault)) blamed.faults.push_back(fault);
  };
  for (const RoleId culprit : record.culprits) add(fault_of_role(diagnosis, culprit));
  if (record.replay) {
    const bool remains = goes_wrong(*record.replay) && main_matters;
    if (!remains && blamed.faults.empty())
      add(cause_of_wrong_play(diagnosis, record.run, first_trouble(record.run)));
    if (!remains && blamed.faults.empty()) add(fault_of_stand_in(diagnosis, *record.replay, {}));
    if (remains) add(fault_of_run(diagnosis, record, *record.replay, check));
  }
  if (blamed.faults.empty()) add(fault_of_run(diagnosis, record, record.run, check));
  // A mistake in main that is named is what the check should say too.
  const Symptom& first = diagnosis.ledger.faults()[blamed.faults.front()].symptom;
  if (diagnosis.ledger.faults()[blamed.faults.front()].origin == check &&
      first.example.stand_ins.empty())
    blamed.symptom = first;
  return blamed;
}

Blamed blame_slip(Diagnosis& diagnosis, const GameRecord& record, const ComparedRun& run,
                  const Deviation& slip) {
  const CheckId check{Aspect::kExactText};
  Symptom symptom = symptom_at(diagnosis, run, slip);
  if (const FaultId cause = cause_of_slip(diagnosis, run, slip)) return {symptom, {cause}};
  const Fingerprint swallowed{Fingerprint::kSwallowed, 0, trim(symptom.difference.expected)};
  if (const FaultId cause = diagnosis.ledger.fault_with(swallowed); cause && !swallowed.key.empty())
    return {symptom, {cause}};
  if (is_part_of_wrong_play(run, slip, symptom) && goes_wrong(record.run))
    return {symptom, {blame_run(diagnosis, record, check).faults.front()}};
  if (record.replay && &run != &*record.replay) {
    // The stand-ins have their own empty lines, so the replay tells nothing of those.
    const std::vector<Deviation>& slips = record.replay->comparison.slips;
    const auto again = ranges::find(slips, slip.key, &Deviation::key);
    if (again != slips.end() && !slip.empty_lines)  // only the replay is traced
      symptom.findings = symptom_at(diagnosis, *record.replay, *again).findings;
    const FaultId mended =
        again == slips.end() && !slip.empty_lines
            ? fault_of_stand_in(diagnosis, *record.replay, printers_of(run, slip))
            : FaultId();
    if (mended) return {symptom, {mended}};
  }
  return {
      symptom,
      {diagnosis.ledger.fault_for(check, symptom, fingerprints_of_slip(diagnosis, symptom, slip))}};
}

}  // namespace coursekit
