// A student's built program, in a process of its own, ready to be called again and again.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "program/server.h"

namespace coursekit {

class Program {
 public:
  explicit Program(const Workspace& workspace)
      : workspace_(workspace), servers_(workspace.isolated() ? 1 : 2) {}

  // The same request is run once, and its reply lives as long as this.
  const Reply& call(const Request& request);

  // The student's line where the call ended, or 0.
  int line_of(const Reply& reply);

 private:
  Reply serve(const Request& request);

  const Workspace& workspace_;
  // Two take turns, so that one forks while the other serves. A grader has no core to spare.
  std::vector<std::optional<Server>> servers_;
  std::map<std::string, Reply> replies_;
  std::map<std::vector<uint64_t>, int> lines_;
  int overruns_ = 0;
  int stalls_ = 0;
};

}  // namespace coursekit
