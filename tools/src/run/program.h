// A student's built program, in a process of its own, ready to be called again and again.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/sandbox.h"
#include "runtime/protocol.h"

namespace coursekit {

class Program {
 public:
  explicit Program(const Workspace& workspace) : workspace_(workspace) {}

  // The limits are filled in here. The same request is run once, and its reply lives as long as
  // this.
  const Reply& call(Request request);

  // The student's line where the call ended, or 0.
  int line_of(const Reply& reply);

 private:
  void start();
  std::optional<Reply> receive(int milliseconds);
  Reply exchange(const Request& request);

  const Workspace& workspace_;
  Descriptor channel_;
  std::optional<Process> server_;
  std::map<std::string, Reply> replies_;
  std::map<std::vector<uint64_t>, int> lines_;
  int overruns_ = 0;
  int stalls_ = 0;
};

}  // namespace coursekit
