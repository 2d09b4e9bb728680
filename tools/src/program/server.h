// The judge's end of injected/journal.h: starts a built program, and has it make one call.
#pragma once

#include <memory>
#include <optional>

#include "base/sandbox.h"
#include "injected/journal.h"

namespace coursekit {

class Server {
 public:
  explicit Server(const Workspace& workspace);

  // Nothing if the server has died.
  std::optional<Reply> call(const Request& request, CallLimits limits);

  // Its forks count towards its own limit on processor time, which would end a call that is right.
  bool is_due_for_restart() const { return calls_ >= kMostCalls; }

 private:
  static constexpr int kMostCalls = 2000;

  bool answers(int milliseconds);

  Descriptor channel_;
  Descriptor errors_;
  std::shared_ptr<Journal> journal_;
  std::optional<Process> process_;
  int calls_ = 0;
};

// Runs the built program once, at our own terminal and with no server. Ctrl-C is Interrupted.
// With `real_files` it may write those of the current folder.
Reply play_live(const Workspace& workspace, const Request& request, bool real_files);

}  // namespace coursekit
