// Archives to hand out. Files get in by being listed, never by not being excluded.
#pragma once

#include <string>

#include "base/files.h"
#include "base/text.h"

namespace coursekit {

// A .tar.gz that builds anywhere, with these assignments and their solutions' binaries.
void package_for_students(const Strings& assignments, const fs::path& out);

// The assignments' part of `meson install`.
void install_assignments(const Strings& assignments, const fs::path& prefix, bool with_hidden);

// A .zip with setup.sh and run_autograder at its root. It has the hidden tests.
void package_for_gradescope(const std::string& assignment, const fs::path& out);

}  // namespace coursekit
