// Which of the student's functions plays a role, and why the matcher says so.
#pragma once

#include <vector>

#include "model/ids.h"

namespace coursekit {

// A function, and which of the role's parameters each of its own receives.
struct Binding {
  FunctionId function;
  std::vector<int> order;
  bool callable = false;
};

enum class CalledBy { kNobody, kExpectedCaller, kUnmatchedFunction, kOtherCaller };

// The evidence that one function is meant as one role. `fit`, `words`, `own_words` and
// `calls_helpers` run from 0 to 1.
struct Evidence {
  RoleId role;
  Binding binding;
  double fit = 0;               // of its signature
  double words = 0;             // how alike is what they print, with their helpers
  double own_words = 0;         // and without
  bool role_prints = false;     // the role prints something
  bool misses_input = false;    // the role reads input, and the function never does
  bool adds_input = false;      // the function reads input, and the role never does
  bool returns_output = false;  // it returns what the role changes through its one reference
  bool named = false;           // the function has the role's id as its name
  bool marked = false;          // it stands under the role's marker, the comment `// [id]`
  bool tested = false;
  bool passes = false;  // the role's tests
  bool exact = false;   // and prints exactly the right text
  // These change as other roles are settled, and are as they stood when this one was.
  CalledBy called_by = CalledBy::kNobody;
  double calls_helpers = 0;
  double weight = 0;   // 0 if it is not believable
  RoleId taken_for{};  // another role that had the function first
};

enum class MatchReason { kNoCandidate, kName, kMethod, kMarkerAndTests, kWeight, kTie, kOwnDesign };

struct Match {
  Binding binding;  // has no function when the role is not written
  MatchReason reason = MatchReason::kNoCandidate;
  bool guessed = false;    // not by its name, its marker, its words, or passing the role's tests
  bool reordered = false;  // it passes the tests only with its parameters in another order
  std::vector<FunctionId> rivals{};    // after a tie: the functions that fit equally well
  std::vector<Evidence> candidates{};  // the best first

  FunctionId function() const { return binding.function; }
};

using Matches = PerRole<Match>;

// The role that a function plays, if any.
inline RoleId role_of(const Matches& matches, FunctionId function) {
  return matches.id_where(
      [&](const Match& match) { return function && match.function() == function; });
}

}  // namespace coursekit
