// The life of one call, in the process that the server has forked for it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "injected/journal.h"

namespace coursekit {

// journal.cpp. None of these allocates, since signal handlers use them too.
extern Journal* journal;
// Ends the call as flooded if the journal is full.
void note(EventKind what, std::string_view text, int number = 0, CoutFormat format = {});
void note_signal(int signal);
// Records the ending with the stack of calls, and ends the process.
[[noreturn]] void end_call(Ending ending, std::string_view detail = "");

// console.cpp: sends cin, cout, cerr and stdio to the journal, and types these values.
void attach_console(const std::vector<std::string>& typed);
CoutFormat current_format();
void set_format(CoutFormat format);

// guards.cpp: records crashes in the journal.
void install_guards();

// bridge.cpp: the request that the adapter's functions speak of.
void set_request(const Request& request);

}  // namespace coursekit
