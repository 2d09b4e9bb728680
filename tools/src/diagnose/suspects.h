// A case with objects calls several roles, and any of them may be why it fails. This says which,
// from the cases that fail and those that pass. Where each method was tested apart, it has nothing
// to say.
#pragma once

#include "observe/observations.h"

namespace coursekit {

struct Suspicion {
  std::set<std::string> excused{};  // the role's failing cases that another role explains
  RoleId waits_for{};            // that role, unless some passing case shows this one to be right
  std::vector<RoleId> rivals{};  // those that would explain its failures as well as it does
};

PerRole<Suspicion> suspicions(const Assignment& assignment, const Outline& outline,
                              const Observations& seen);

}  // namespace coursekit
