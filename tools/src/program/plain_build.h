// A student's files, built with nothing of the kit's added, as `g++ *.cpp` would build them.
#pragma once

#include <string>

#include "base/sandbox.h"

namespace coursekit {

// How a student's file is compiled when its errors will be read. Their columns count bytes.
Strings plain_flags(const fs::path& compiler);

// With these flags as well. Whatever files the text was joined from, the compiler's words have its
// places as lines of the text, in kStudentFile.
Finished compile_alone(const Workspace& workspace, const std::string& text, const Strings& more,
                       const fs::path& readable = {});

// Compiles and links the files of a joined text. What is never defined is no failure here, since
// a program may be half written.
Finished build_apart(Isolation isolation, const std::string& text);

}  // namespace coursekit
