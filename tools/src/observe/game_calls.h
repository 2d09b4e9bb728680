// A game can fail through a function whose own tests all pass, since it meets other arguments
// there. So the function is also given the calls that the solution makes where the game fails.
#pragma once

#include "observe/steps.h"

namespace coursekit {

// For each role, the solution's calls that end where some game first goes wrong.
PerRole<std::vector<CallOrder>> calls_where_games_fail(Observing& observing);

// The trial of the first of these calls that fails, made as small as it can be.
std::optional<Trial> first_failing_call(const Bench& bench, const std::vector<CallOrder>& calls);

}  // namespace coursekit
