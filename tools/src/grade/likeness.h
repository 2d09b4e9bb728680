// Finds submissions that are the same but for names, comments and spacing.
#pragma once

#include <string>
#include <string_view>

namespace coursekit {

// A digest that is equal for two such sources. Empty for one that has no code.
std::string fingerprint_of(std::string_view source);

}  // namespace coursekit
