// The built tools that a students' package carries, so that it need not be compiled on a machine
// like this one. tools/setup/prepare.sh decides whether they are used.
#pragma once

#include "author/contents.h"

namespace coursekit {

// Their folder is built/ID, where ID changes with the tools. So a later package that has the same
// tools and other assignments adds to it. `packaged` is the rest of the package.
Contents built_tools_for(const Contents& packaged);

// "debian:12", or empty on a system that does not say.
std::string own_system();

}  // namespace coursekit
