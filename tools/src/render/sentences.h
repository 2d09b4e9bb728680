#pragma once

#include <string>

#include "model/finding.h"

namespace coursekit {

// The finding's wording, filled in with its values.
std::string sentence_for(const Finding& finding);

}  // namespace coursekit
