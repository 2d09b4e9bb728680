// Whether a run depends on the value that an unset variable starts with.
#pragma once

#include <functional>

namespace coursekit {

enum class Dependence {
  kNone,
  kWrongFromEveryStart,  // of those that were tried
  kRightFromSomeStart,
};

struct RunFromZero {
  bool differs = false;  // from the run as it was first made
  bool is_right = false;
};

// For a run that goes otherwise from a second start. If it is wrong from both, and just the same
// when the variable starts as 0, it has some other mistake.
inline Dependence dependence_of(bool one_is_right, const std::function<RunFromZero()>& run_again) {
  if (one_is_right) return Dependence::kRightFromSomeStart;
  const RunFromZero from_zero = run_again();
  if (!from_zero.differs) return Dependence::kNone;
  return from_zero.is_right ? Dependence::kRightFromSomeStart : Dependence::kWrongFromEveryStart;
}

}  // namespace coursekit
