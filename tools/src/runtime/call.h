// The life of one call, in the process that the server has forked for it.
#pragma once

#include <string>
#include <vector>

#include "runtime/protocol.h"

namespace coursekit {

// console.cpp: sends cin, cout, cerr and stdio to the journal, and types these values.
void attach_console(const std::vector<std::string>& typed);
Format current_format();
void set_format(Format format);

// guards.cpp: records crashes in the journal.
void install_guards();

// bridge.cpp: the request that the adapter's functions speak of.
void set_request(const Request& request);

}  // namespace coursekit
