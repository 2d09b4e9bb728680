// Fills in a failed check with what a student needs in order to find the fault.
#pragma once

#include "observe/trial.h"
#include "render/report.h"

namespace coursekit {

// The call was cut short by a crash or a limit. Asking for more input is a difference instead.
bool was_cut_short(const Reply& reply);

// Fails the check on the way that the call ended.
void fail_on_ending(TestSetup& setup, const Reply& reply, Check& check);

// Fails the check on a place in the screen. `function` is where to point if nothing was printed.
void fail_on_deviation(const TestSetup& setup, const ComparedRun& compared,
                       const Deviation& deviation, int function, Check& check);

// Gives each failed check the first of the manifest's hints that fits its symptom.
void add_hints(const Manifest& manifest, std::vector<Check>& checks);

}  // namespace coursekit
