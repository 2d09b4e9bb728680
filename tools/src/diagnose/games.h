// Whole games: each is judged on its play, and `game.exact_text` on the text of them all.
#pragma once

#include <vector>

#include "observe/trial.h"
#include "render/report.h"

namespace coursekit {

// One for each game and then the exact text, with nothing judged yet.
std::vector<Check> game_checks(const Manifest& manifest);

// Also fills in setup.formats, so it comes before any trial of a function.
std::vector<Check> judge_games(TestSetup& setup);

}  // namespace coursekit
