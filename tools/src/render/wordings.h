// What the kit says for each code.
#pragma once

#include "model/finding.h"

namespace coursekit {

// sentences.cpp fills in the {fields}. Released manifests choose their hints by patterns on these
// sentences, so reword one only to correct it.
const char* wording_of(const Finding& finding);

// Its parts. Each gives null for a code that is not its own.
const char* error_wording(const Finding& finding);
const char* rule_wording(const Finding& finding);

}  // namespace coursekit
