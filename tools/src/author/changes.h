#pragma once

#include <string>

namespace coursekit {

// The lines that go ("- ") and come ("+ "), each distinct line once, and at most a screenful.
std::string changed_lines(const std::string& before, const std::string& after);

}  // namespace coursekit
