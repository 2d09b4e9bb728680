// The edits that one build holds, for all the functions whose faults are sought.
#pragma once

#include "cause/schemata.h"
#include "observe/observations.h"

namespace coursekit {

// Most slips are undone by one of the likeliest edits, and a build of those alone is far quicker.
// So they are tried first, and all the others only if that finds nothing.
enum class Round { kLikelyEdits, kAllEdits };

// The functions in which the cause of one fault may lie.
struct Suspects {
  // Those that its request calls, or `main` for a game; and any that share a helper with them.
  std::vector<FunctionId> tested;
  // They, and their helpers that play no role. Given code is left out, and all that it calls is
  // taken instead.
  std::vector<FunctionId> edited;

  auto operator<=>(const Suspects&) const = default;
};

// The roles whose functions use one of the helpers of the student's own that this function uses.
std::vector<RoleId> roles_sharing_a_helper(const Outline& outline, const Matches& matches,
                                           FunctionId function);

Suspects suspects_among(const Outline& outline, const Observations& seen,
                        const std::vector<FunctionId>& tested);

struct Laboratory {
  std::vector<Edit> edits;
  std::map<Suspects, std::vector<size_t>> edits_for;  // their indices
  std::vector<FunctionId> unused;                     // no suspect calls these
};

Laboratory laboratory_for(const Outline& outline, const std::vector<Suspects>& all, Round round);

// Guesses which function the next step will be about, and starts on its likely edits. It needs only
// the matches and the games, so the compiler can work while the rest is observed.
void expect_search(EditedBuilds& builds, const Observations& seen);

}  // namespace coursekit
