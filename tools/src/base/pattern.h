// Regular expressions, by RE2: its time is linear, whatever a student's text holds.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/text.h"

namespace coursekit {

// The groups of the first match anywhere in the text; group 0 is the whole match.
// `pattern` must be valid. Each is compiled once and kept.
std::optional<Strings> search(std::string_view text, const std::string& pattern);

// Replaces the first match, or every one, with plain text. False if there is none.
bool replace_matches(std::string& text, const std::string& pattern, const std::string& with,
                     bool every);

// The pattern that matches just this text.
std::string literal_pattern(const std::string& text);

// What is wrong with a pattern, or nothing.
std::string pattern_problem(const std::string& pattern);

}  // namespace coursekit
