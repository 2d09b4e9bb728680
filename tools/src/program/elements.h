// Makes a program stop where it uses an element of an array that was never given a value.
#pragma once

#include <map>
#include <string>

#include "parse/outline.h"

namespace coursekit {

// Adds to the text that is to be inserted at each offset of the file.
void check_elements(const Outline& outline, std::map<int, std::string>& additions);

}  // namespace coursekit
