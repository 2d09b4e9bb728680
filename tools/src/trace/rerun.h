// Runs something again in a build with probes.
#pragma once

#include "program/program.h"
#include "trace/trace.h"

namespace coursekit {

class ProbedProgram {
 public:
  // `original` must compile. `stand_ins` is the solution's library, for requests that need it.
  ProbedProgram(const Program& original, fs::path stand_ins);

  Program& program() { return *program_; }
  std::shared_ptr<const Reply> call(const Request& request);

 private:
  std::unique_ptr<Program> program_;
  fs::path stand_ins_;
};

// Gives each fault that is a crash its chain of calls, with their variables. They are left out
// where the run does not end in the same way again.
void add_calls_at_crashes(const Program& program, const fs::path& stand_ins, Verdict& verdict);

}  // namespace coursekit
