// `coursekit new`: an assignment's files, copied under another name.
#pragma once

#include <string>

namespace coursekit {

// `from` is an assignment or an example; if empty, the smallest that passes `verify`. It overwrites
// nothing, and gives what to tell the instructor.
std::string new_assignment(const std::string& name, const std::string& from);

}  // namespace coursekit
