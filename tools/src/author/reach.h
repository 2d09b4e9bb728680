// How much of the solution an assignment's tests run. What they never run, they cannot mark.
#pragma once

#include "program/program.h"

namespace coursekit {

struct Reach {
  std::vector<int> lines_missed;
  bool ends = false;  // some game comes to the last statement of `main`, and then ends
};

// Makes each of the program's requests again, in a build with probes.
Reach reach_of(const Program& judged);

}  // namespace coursekit
