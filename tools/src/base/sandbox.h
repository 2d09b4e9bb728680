// Where a student's file is parsed, compiled and run, and what it can reach from there.
#pragma once

#include <vector>

#include "base/process.h"

namespace coursekit {

enum class Isolation {
  kNone,        // a student's own file on their own account
  kBubblewrap,  // no network, and no files but the system's and the work folder
  kOtherUser,   // as an unprivileged user, for root in a container where bubblewrap cannot run
};

// For the command line, in the order of the enum.
inline const Strings kIsolationNames{"none", "bubblewrap", "user"};

// A private folder, with the way to run commands in it.
class Workspace {
 public:
  explicit Workspace(Isolation isolation);

  const fs::path& folder() const { return folder_; }

  // Readable whatever the umask, since the sandbox may run as another user.
  void put(const std::string& name, std::string_view content) const;
  Isolation isolation() const { return isolation_; }

  // The command as it must be started, in the folder and with a bare environment. It may read
  // `readable` as well, and change the folder only if `writes`.
  Command confine(Command command, const std::vector<fs::path>& readable, bool writes) const;

 private:
  Isolation isolation_;
  Scratch scratch_;
  fs::path folder_;
};

// Why a command cannot be isolated in this way on this machine, or nothing.
std::string isolation_problem(Isolation isolation);

}  // namespace coursekit
