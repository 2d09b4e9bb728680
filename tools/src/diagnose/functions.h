// The signature, behaviour and output of each function. One mistake is blamed once.
#pragma once

#include <vector>

#include "match/match.h"
#include "render/report.h"

namespace coursekit {

// Three for each role, in that order, with nothing judged yet.
std::vector<Check> function_checks(const Manifest& manifest);

std::vector<Check> judge_functions(TestSetup& setup, const std::vector<Match>& matches,
                                   bool games_pass);

// The student's functions that play the role's helpers, and their helpers, with their ids.
std::map<int, std::string> helpers_of(const Manifest& manifest, const std::vector<Match>& matches,
                                      int role);

}  // namespace coursekit
