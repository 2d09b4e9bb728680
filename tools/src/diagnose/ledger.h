// The checks and the faults of one file. A check can lose points only to a fault, so the faults
// always add up to what was lost.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "assignment/manifest.h"
#include "model/verdict.h"
#include "parse/outline.h"

namespace coursekit {

// Every check of the assignment, in the order of a report, with nothing judged yet.
std::vector<CheckResult> planned_checks(const Manifest& manifest);

// Those that the hidden tests earn, if they are counted.
std::vector<CheckResult> hidden_checks(const Manifest& manifest);

// A way to recognize a mistake when it shows again. Symptoms that share one are the same fault.
struct Fingerprint {
  enum Kind {
    kCause,         // the symptoms name the same cause, by its line or by its name
    kEnding,        // the same crash at the same line
    kSlip,          // in the same message
    kSlipOfOne,     // in the same message, printed by the same function
    kSlipAtLine,    // from the same line
    kSameChange,    // the same characters in place of the same, from the same line
    kSwallowed,     // a message that joined the line before, which had /n for \n
    kPlayExpected,  // games go astray where the same message belongs
    kPlayShown,     // or by showing the same one
  } kind;
  int number = 0;
  std::string key{};

  auto operator<=>(const Fingerprint&) const = default;
};

class Ledger {
 public:
  Ledger(const Manifest& manifest, const Outline& outline) : outline_(outline) {
    verdict_.checks = planned_checks(manifest);
  }

  const std::vector<CheckResult>& checks() const { return verdict_.checks; }
  // Null if the assignment has no such check.
  const CheckResult* find(const CheckId& id) const;
  bool has_passed(const CheckId& id) const { return passed_.contains(id); }
  // None if the check needs no work, or is not judged yet.
  FaultId fault_behind(const CheckId& id) const;
  const ListOf<FaultId, Fault>& faults() const { return verdict_.faults; }

  // The fault that has one of the fingerprints already, or else a new one.
  FaultId fault_for(const CheckId& origin, const Symptom& symptom,
                    const std::vector<Fingerprint>& fingerprints = {});
  FaultId fault_with(const Fingerprint& fingerprint) const;
  void mark(FaultId fault, const Fingerprint& fingerprint) {
    fingerprints_.emplace(fingerprint, fault);
  }
  void add_finding(FaultId fault, const Finding& finding);
  // Replaces what is said about the fault.
  void retell(FaultId fault, const std::vector<Finding>& findings) {
    verdict_.faults[fault].symptom.findings = findings;
  }
  // For two that turn out to be one mistake.
  void merge(FaultId from, FaultId into);

  void pass(const CheckId& id);
  void skip(const CheckId& id, Code why);
  // The check keeps `score`, and each entry of `shares` bears an equal part of the rest.
  // The first is the fault behind the symptom.
  void charge(const CheckId& id, Status status, const Symptom& symptom,
              const std::vector<FaultId>& shares, double score = 0);
  // The same, for a symptom that is a fault of its own.
  FaultId fail(const CheckId& id, const Symptom& symptom);
  // Its points go to the fault behind the other check.
  void block(const CheckId& id, const CheckId& other, Code why);

  // Gives up the checks and the faults.
  Verdict close();

 private:
  CheckResult& check(const CheckId& id);

  const Outline& outline_;
  Verdict verdict_;  // only its checks and faults
  std::set<CheckId> passed_;
  std::map<Fingerprint, FaultId> fingerprints_;
};

}  // namespace coursekit
