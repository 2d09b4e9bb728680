// What went wrong in one of the assignment's cases, and in which of its calls.
#pragma once

#include "diagnose/steps.h"

namespace coursekit {

// Of the first call of the trial that went wrong. The trial must not behave.
Symptom symptom_of_trial(const Diagnosis& diagnosis, RoleId role, const Trial& trial);

Symptom symptom_of_slip(const Diagnosis& diagnosis, RoleId role, const Trial& trial,
                        const TrialCall& call, const Deviation& slip);

}  // namespace coursekit
