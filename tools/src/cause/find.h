// Moves a fault from the line where it shows to the line that causes it, if an experiment finds
// that. It changes no score.
#pragma once

#include <vector>

#include "cause/schemata.h"
#include "model/verdict.h"
#include "observe/observations.h"
#include "program/program.h"

namespace coursekit {

// Faults that turn out to have one cause become one, so the others' ids may change.
void find_causes(const Assignment& assignment, EditedBuilds& builds, const Observations& seen,
                 const std::vector<FaultId>& wanted, Verdict& verdict);

}  // namespace coursekit
