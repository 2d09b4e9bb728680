// The solution as object code that can run inside a student's program. It goes wherever the
// solution's binary goes, and holds no source.
#pragma once

#include <string>

#include "assignment/manifest.h"
#include "base/files.h"
#include "parse/outline.h"

namespace coursekit {

// Meson runs this. An assignment that is not finished must not stop the kit from building, so it
// gets an empty file, and `verify` says what is wrong.
void build_stand_ins(const std::string& assignment, const fs::path& out);

// The one with the role's name; of several, the one with its parameters. None if there is none.
FunctionId solutions_function(const Role& role, const Outline& solution);

}  // namespace coursekit
