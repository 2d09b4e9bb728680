// Where the kit's own files are, in a checkout, an installation or a students' package.
#pragma once

#include "base/files.h"

namespace coursekit {

// It lies beside the built tools that a students' package carries, two folders below its top.
constexpr const char* kNeedsFile = "needs.txt";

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
