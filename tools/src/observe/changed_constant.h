// The program built again with another value in its named constant, and played.
#pragma once

#include <optional>

#include "assignment/assignment.h"
#include "model/finding.h"
#include "screen/screen.h"

namespace coursekit {

class Program;

struct ChangedConstant {
  std::optional<Position> at;    // of the first constant that has the value
  std::optional<Screen> screen;  // none if it was not tried; empty if the copy did not compile
  Screen before{};               // of the unchanged program, with the same typing
  bool compiles = false;
  bool used = true;            // the code names such a constant somewhere
  bool written_again = false;  // the value also stands in the code as a bare number
};

// Does nothing unless the manifest has the rule `named_constant`. It makes a build of its own, so
// it may run while `original` is being built.
ChangedConstant change_constant(const Assignment& assignment, const Program& original);

}  // namespace coursekit
