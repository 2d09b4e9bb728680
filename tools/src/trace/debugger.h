// The same call or game in a real gdb.
#pragma once

#include "base/files.h"
#include "injected/protocol.h"
#include "injected/setting.h"
#include "parse/outline.h"

namespace coursekit {

// Builds the file as it stands, with nothing of the checker's in it, and stops at the first line of
// `function`. The typed values wait on the program's input. It gives gdb's exit status.
int debug(const fs::path& file, const Outline& outline, const Request& request,
          const std::string& function, const Surroundings& surroundings);

}  // namespace coursekit
