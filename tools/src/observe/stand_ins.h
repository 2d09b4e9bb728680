// A stand-in is the solution's function, run in place of a student's faulty or unwritten one, so
// that its callers are marked on their own work. This keeps the list of them.
#pragma once

#include <vector>

#include "assignment/assignment.h"
#include "model/match.h"
#include "observe/observations.h"
#include "program/program.h"

namespace coursekit {

class StandIns {
 public:
  // From the start, they include the functions that have a prototype and no body.
  StandIns(const Assignment& assignment, const Observations& seen, Program& program);

  // The role's function is faulty. Nothing happens if its signature allows no stand-in.
  void add(RoleId role, const Binding& binding);

  void remove(FunctionId function) {
    std::erase_if(all_, [&](const StandIn& one) { return one.function == function; });
  }

  // For those that the function calls, directly or not. None if they cannot run here.
  std::vector<StandIn> below(FunctionId function);

  // Whether the solution's object code can run here.
  bool load();
  // One was needed, and the solution's object code could not run.
  bool missed() const { return missed_; }

 private:
  const Assignment& assignment_;
  Program& program_;
  bool isolated_;  // so the solution's methods can work on the student's objects
  std::vector<StandIn> all_;
  bool missed_ = false;
};

}  // namespace coursekit
