// Where the kit's own files are, in a checkout or an installation.
#pragma once

#include "base/files.h"

namespace coursekit {

// This program.
fs::path own_program();
// Holds starter/, handouts/ and tests/, and in a checkout solutions/.
fs::path kit_folder();
// Where the assignments are: the kit's folder, unless COURSEKIT_COURSE names one of the other
// courses that Meson builds for the tests. What is built for such a course has a prefix.
fs::path course_folder();
std::string built_prefix();
// Holds what Meson made, in tools/, tests/ and solutions/. In an installation, the kit's folder.
fs::path built_folder();
// This user's cache. It may not exist yet, or be writable.
fs::path cache_folder();

}  // namespace coursekit
