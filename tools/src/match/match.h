// Finds which of the student's functions plays each role.
#pragma once

#include <vector>

#include "observe/trial.h"

namespace coursekit {

struct Match {
  Binding binding;       // its function is -1 when the role is not written
  bool certain = false;  // by its name, its marker, its words, or passing the role's tests
  Strings rivals;        // when unmatched: functions that fit equally well

  bool found() const { return binding.function >= 0; }
};

// One for each role of the manifest.
std::vector<Match> match_roles(TestSetup& setup);

// The role that a function plays, or -1.
int role_of(const std::vector<Match>& matches, int function);

}  // namespace coursekit
