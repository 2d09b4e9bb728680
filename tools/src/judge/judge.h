// One file's whole way through: outline, build, match, judge. Every command takes this way.
#pragma once

#include <functional>
#include <string>

#include "assignment/assignment.h"
#include "base/sandbox.h"
#include "render/report.h"

namespace coursekit {

// Every check of the assignment, with nothing judged yet.
std::vector<Check> all_checks(const Manifest& manifest);

// The report of a file that could not be judged at all: each check is blocked, for this reason.
Report refused_report(const Manifest& manifest, const std::string& file,
                      const CompileError& reason);

// Told the name of each step as it ends, for the benchmark.
using StepListener = std::function<void(const char*)>;

// `file` is only a name for the report. A fault of the machine's is an Error, never a verdict.
Report judge(
    const Assignment& assignment, const std::string& file, const std::string& source,
    Isolation isolation, const StepListener& after = [](const char*) {});

// An unknown id or stage is an Error, and so is a selection of nothing.
void validate(const Selection& selection, const Manifest& manifest);

}  // namespace coursekit
