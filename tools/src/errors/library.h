// What a first-year program uses of the standard library, and how near a word is to another.
#pragma once

#include <string>

#include "base/text.h"

namespace coursekit {

Strings library_headers();
Strings library_names();
// Empty for a name that is not listed.
std::string header_of(const std::string& name);
// A name that students give to variables, and that the library has too.
bool is_tempting_name(const std::string& name);

// The two differ only in capitals and underscores.
bool differs_in_style(const std::string& typed, const std::string& meant);
// Or else by one letter that is added, dropped, changed or swapped, in a word that is not short.
bool is_typo_of(const std::string& typed, const std::string& meant);

}  // namespace coursekit
