// What is handed out of one assignment, in a package or an installation.
#pragma once

#include <map>

#include "base/files.h"

namespace coursekit {

using Contents = std::map<std::string, std::string>;  // by path from the kit's folder

// It holds no solution source, no seeded mistake and, unless asked, nothing of a hidden test.
// An assignment that could not be checked with it is an Error.
Contents assignment_contents(const std::string& name, bool with_hidden);

// An Error unless it is fit to hand out. Text that was recorded before a change would mark a right
// program wrong, or show a test that has since been hidden.
void require_finished(const std::string& name, bool with_hidden);

}  // namespace coursekit
