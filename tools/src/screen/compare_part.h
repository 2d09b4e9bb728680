// Lines up what two screens show between the same two reads.
#pragma once

#include "screen/compare.h"

namespace coursekit {

// The arguments of compare_play().
struct Screens {
  const Screen& expected;
  const Screen& actual;
  const Messages& messages;
  Strictness strictness;
  const Wording& wording;
};

// Adds what it finds in the output that follows `part` reads. False if the play differs there.
bool compare_part(const Screens& screens, size_t part, Comparison& result);

}  // namespace coursekit
