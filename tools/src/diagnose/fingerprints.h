// What tells one mistake from another. Two symptoms that share a fingerprint are charged once.
#pragma once

#include "diagnose/steps.h"

namespace coursekit {

// Of a crash, or of a cause that has been named.
std::vector<Fingerprint> fingerprints_of(const Symptom& symptom);
// Of a slip in the text.
std::vector<Fingerprint> fingerprints_of_slip(const Diagnosis& diagnosis, const Symptom& symptom,
                                              const Deviation& slip);

}  // namespace coursekit
