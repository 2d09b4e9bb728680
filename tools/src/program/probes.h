// The probes that let a run be followed line by line: one before each statement and condition.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "parse/outline.h"

namespace coursekit {

struct Probe {
  enum Kind {
    kStatement,
    kLead,  // the first or last part of a `for`, which leads to its condition
    kTest,
    kQuiet,  // no step, but the last sight of an inner block's variables
    kEnd,    // the function's closing brace
  };

  Kind kind = kStatement;
  FunctionId function;
  int offset = 0;
  int loop = -1;               // the node of the loop whose condition this is
  std::vector<int> variables;  // the nodes of those in sight, whose values can be shown
};

struct Probes {
  std::vector<Probe> all;  // by number
  std::map<int, std::string> additions;
};

Probes probes_for(const Outline& outline);

// Whether the node declares a variable whose value a trace can show.
bool can_be_shown(const Node& variable);

}  // namespace coursekit
