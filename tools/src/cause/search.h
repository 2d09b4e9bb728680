// The experiments that find the place of one fault. Each is tried only if those before it fail:
//
// 1. One small edit makes all of the tests pass.
// 2. One makes the failing test go right, or get further, and spoils no other.
// 3. That test goes right when a condition is forced the other way, once.
// 4. It goes right when one value is forced to be the number that should have been shown.
#pragma once

#include "cause/edits.h"
#include "cause/retest.h"

namespace coursekit {

struct Discovery {
  Edit edit;
  FoundBy found_by = FoundBy::kEdit;
  Number was = 0;             // the condition or value that was forced, as the program made it
  bool leaves_slips = false;  // with the edit, the play is right but the text is not yet exact
};

struct Subject {
  const Assignment& assignment;
  const Observations& seen;
  const Program& original;
  Program& built;  // with the edits
  const std::vector<Edit>& edits;
  std::vector<size_t> candidates;  // the indices of those in the fault's functions
  std::vector<Edit> of_declarations;
  // The fault is an element or a member that has no value, which the build with the edits does not
  // check for.
  bool misses_the_fault = false;
};

// Only the first experiment, and only an edit that brings no new slip in the text.
std::optional<Discovery> search_for_edit(const Subject& subject, const Retest& retest);

// `right_number` is the one that the symptom lacks, if it is about a number.
std::optional<Discovery> search_for_cause(const Subject& subject, const Retest& retest,
                                          std::optional<Number> right_number);

}  // namespace coursekit
