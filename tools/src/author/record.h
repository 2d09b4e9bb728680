// Makes the expected text from the solution: what it prints is right by definition.
#pragma once

#include <map>
#include <string>

#include "assignment/assignment.h"

namespace coursekit {

// The content that each recorded file should have: calls, transcripts, and the handout with its
// generated parts made afresh. All that keeps one from being made are Errors.
std::map<fs::path, std::string> record_expected(const Manifest& manifest,
                                                const std::string& solution);

// Each file whose recorded text is out of date, with what changes in it. `update` makes it so.
Strings stale_files(const Manifest& manifest, const std::string& solution, bool update);

}  // namespace coursekit
