// The solution as object code that can run inside a student's program. It goes wherever the
// solution's binary goes, and holds no source.
#pragma once

#include <string>

#include "base/files.h"

namespace coursekit {

// Meson runs this. An assignment that is not finished must not stop the kit from building, so it
// gets an empty file, and `verify` says what is wrong.
void build_stand_ins(const std::string& assignment, const fs::path& out);

}  // namespace coursekit
