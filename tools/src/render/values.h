// Types and values as a beginner would say or write them.
#pragma once

#include <string>

#include "model/verdict.h"

namespace coursekit {

// "an `int`", "an array of `double`".
std::string in_words(const Type& type);

// "3", "true", "'y'", "{3, 0, 8}", or "nothing". A variable that was never set is `unset`.
std::string in_words(const TypedValue& value, const std::string& unset = "? (not set)");

// "a space", "`Left`".
std::string in_words(const LinePart& part);
// Whether those words are such as "2 spaces".
bool is_plural(const LinePart& part);

// "paint({3, 1}, 2)"; empty for a game.
std::string call_text(const Example& example);

// "fixed << setprecision(3)"; empty for the usual settings.
std::string format_text(const CoutFormat& format);

}  // namespace coursekit
