// The edits that one build holds, for all the functions whose faults are sought.
#pragma once

#include "cause/schemata.h"
#include "observe/observations.h"

namespace coursekit {

// Most slips are undone by one of the likeliest edits, and a build of those alone is far quicker.
// So they are tried first, and all the others only if that finds nothing.
enum class Round { kLikelyEdits, kAllEdits };

struct Laboratory {
  std::vector<Edit> edits;
  std::map<FunctionId, std::vector<size_t>> edits_for;  // their indices, by the suspect
  std::vector<FunctionId> unused;                       // no suspect calls these
};

// A suspect is a function whose tests fail, or `main` for a game.
Laboratory laboratory_for(const Outline& outline, const Matches& matches,
                          const std::vector<FunctionId>& suspects, Round round);

// Guesses which function the next step will be about, and starts on its likely edits. It needs only
// the matches and the games, so the compiler can work while the rest is observed.
void expect_search(EditedBuilds& builds, const Observations& seen);

}  // namespace coursekit
