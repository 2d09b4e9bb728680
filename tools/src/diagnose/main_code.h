// Questions about the text of `main`, and of its helpers that play no role.
#pragma once

#include <vector>

#include "diagnose/steps.h"

namespace coursekit {

class MainCode {
 public:
  explicit MainCode(const Diagnosis& diagnosis);

  // The nodes of a kind, in the order of the text.
  std::vector<int> find(Kind kind) const;
  std::vector<int> calls_of(FunctionId function) const;
  // The outermost loop around a line, or -1.
  int loop_around(int line) const;
  bool spans_line(int node, int line) const;

 private:
  const Outline& outline_;
  std::vector<FunctionId> functions_;
};

}  // namespace coursekit
