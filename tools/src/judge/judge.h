// One file's whole way through: parse, build, observe, diagnose. Every command takes this way.
#pragma once

#include <string>

#include "assignment/assignment.h"
#include "observe/observe.h"
#include "render/report.h"

namespace coursekit {

// Told the name of each step as it ends, for the benchmark.
using StepListener = std::function<void(std::string_view)>;

// A fault of the machine's is an Error, never a verdict. The cause of every fault is sought, or
// with `next_of` only that of the next step among those checks, which is quicker.
Verdict judge(
    const Assignment& assignment, Program& program, const std::optional<Selection>& next_of = {},
    const StepListener& after = [](std::string_view) {});

// The same from the text on, and in words. `file` is only a name for the report.
Report judge(const Assignment& assignment, const std::string& file, const std::string& source,
             Isolation isolation);

// Every check of the assignment, with nothing judged yet.
std::vector<Check> all_checks(const Manifest& manifest);

// An unknown id or stage is an Error, and so is a selection of nothing.
void validate(const Selection& selection, const Manifest& manifest);

}  // namespace coursekit
