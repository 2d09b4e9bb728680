// The faults behind what one run of a game shows.
#pragma once

#include <vector>

#include "diagnose/steps.h"

namespace coursekit {

struct Blamed {
  Symptom symptom;              // of the student's own program
  std::vector<FaultId> faults;  // never empty
};

// For a run that strayed. `main_matters` is false if its replay does all that the check asks.
Blamed blame_run(Diagnosis& diagnosis, const GameRecord& record, const CheckId& check,
                 bool main_matters = true);

// `run` is the record's own, or its replay.
Blamed blame_slip(Diagnosis& diagnosis, const GameRecord& record, const ComparedRun& run,
                  const Deviation& slip);

// It prints plenty, and not one line of it is a message of the assignment's.
bool is_in_own_words(const Diagnosis& diagnosis);

// The run itself, traced if its replay needed no stand-in.
const ComparedRun& plain_run(const GameRecord& record);

}  // namespace coursekit
