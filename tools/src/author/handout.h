// The parts of a handout that are generated, so that they cannot drift from the real thing.
// Each stands between a comment that names it and `<!-- end -->`.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "assignment/assignment.h"

namespace coursekit {

struct HandoutFacts {
  const Manifest& manifest;
  std::vector<Screen> games;
  std::vector<Recording> calls;
  std::function<Screen(const GameRun&)> play;
};

// `name` is the file's, for errors.
std::string refreshed_handout(const std::string& markdown, const std::string& name,
                              const HandoutFacts& facts);

}  // namespace coursekit
