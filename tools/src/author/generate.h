// Makes the text of the files that assignment/generated.h reads. A file that is there stays as it
// is, for as long as the manifest allows the same inputs and the solution does the same with them.
#pragma once

#include <string>

#include "observe/trial.h"

namespace coursekit {

// The bench has the solution's function.
std::string generated_calls_text(const Bench& bench);
std::string generated_games_text(const Assignment& assignment, Program& solution);

}  // namespace coursekit
