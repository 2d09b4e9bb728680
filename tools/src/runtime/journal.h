// What one call did, in memory shared with the server, so that it outlives a crash.
// Nothing that writes to it allocates: signal handlers use it too.
#pragma once

#include <string_view>

#include "runtime/protocol.h"

namespace coursekit {

// In the server, before each call.
void open_journal();
// In the server, after it. The call may have overwritten any of it, so nothing is trusted.
Reply close_journal();

// Ends the call as flooded if the journal is full.
void note(Happening what, std::string_view text, int number = 0, Format format = {});
// Records the ending, and leaves the process to end by itself.
void note_ending(Ending ending);
// Records the ending with the stack of calls, and ends the process.
[[noreturn]] void end_call(Ending ending, std::string_view detail = "");

}  // namespace coursekit
