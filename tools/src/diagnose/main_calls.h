// The calls that `main` made in a traced game, to set beside those of the solution's.
#pragma once

#include <vector>

#include "diagnose/steps.h"

namespace coursekit {

// A call of a specified function that no other specified function made.
struct MainCall {
  RoleId role;
  FunctionId function;  // the student's; none in the solution
  Place start;
  Place end{SIZE_MAX, 0};
  int line = 0;
  std::vector<Value> arguments{};  // in the role's order; empty where one is not known
};

using MainCalls = std::vector<MainCall>;

MainCalls calls_of_student(const Diagnosis& diagnosis, const ComparedRun& run);
MainCalls calls_of_solution(const Reply& reply);

}  // namespace coursekit
