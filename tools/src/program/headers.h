// A cache of precompiled library headers, which are most of the cost of a small program.
// It holds nothing of a student's but the names of those headers.
#pragma once

#include <string_view>

#include "base/files.h"
#include "base/text.h"

namespace coursekit {

// All empty when nothing could be precompiled. Callers must get the same verdict either way.
struct Headers {
  fs::path folder;
  fs::path for_compiler;  // to pass to -include; it brings the bridge too
  fs::path for_parser;
  Strings parser_flags{};  // those that it was made with
};

// The same for any two files that can share an entry.
Strings compile_flags_for(std::string_view source);

// Only what the file itself includes before any code, so that a missing #include is still seen.
Headers precompiled_headers(std::string_view source);

// Drops an entry that turned out to be damaged or out of date.
void discard(const Headers& headers);

}  // namespace coursekit
