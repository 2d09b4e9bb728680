// Puts a verdict into words.
#pragma once

#include <string>

#include "assignment/manifest.h"
#include "render/report.h"

namespace coursekit {

// `file` is only a name to show.
Report report_on(const Manifest& manifest, const std::string& file, const Verdict& verdict);

// With the first of the manifest's hints that fits, if it is a failure.
Explanation explain(const Manifest& manifest, const CheckId& check, Status status,
                    const Symptom& symptom, const LineMap& lines);

// Sets the place of the words, with its quotation, and the calls that were running there.
void place_at(int line, const Quotation& quotation, std::vector<CallAtCrash> calls,
              const LineMap& lines, Explanation& words);

// Just the lines of a difference, and its sentence.
Explanation explain(const Difference& difference);

// With its title and points, and nothing judged yet.
Check titled(const Manifest& manifest, const CheckResult& result);

// Why each function was taken for its role, or was not. It is for a maintainer.
std::string explain_matches(const Manifest& manifest, const Verdict& verdict);

}  // namespace coursekit
