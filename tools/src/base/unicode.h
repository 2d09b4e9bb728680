// Text in any script and any encoding. ICU and libmagic do the work.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace coursekit {

// The bytes as UTF-8. They may be UTF-8, UTF-16 or UTF-32 with a byte order mark, or Windows-1252.
std::string to_utf8(std::string_view bytes);
// The same, where a format says what the encoding is. What is not valid in it becomes U+FFFD.
std::string to_utf8(std::string_view bytes, const char* encoding);

// The bytes in the character that starts the text, or 0 if it is not valid UTF-8.
size_t character_size(std::string_view text);
size_t character_count(std::string_view text);
// The columns that it takes on a terminal: two for a Chinese character, none for an accent.
size_t display_width(std::string_view text);

// Of the character that starts the text: "U+00A0 NO-BREAK SPACE"; and whether it is beyond ASCII
// and shows as a space or as nothing.
std::string character_name(std::string_view text);
bool is_invisible(std::string_view text);

std::string lower(std::string_view text);
// Just the letters, in lower case.
std::string letters_of(std::string_view text);

// The same for two names whatever their letter case, and whether an accent is part of its letter or
// follows it.
std::string name_key(std::string_view name);
inline bool same_name(std::string_view left, std::string_view right) {
  return name_key(left) == name_key(right);
}
// From 1, for a month's name, long or short, in a common European language. Otherwise 0.
int month_named(std::string_view word);
// In the order of a telephone book.
bool sorts_before(std::string_view left, std::string_view right);

}  // namespace coursekit
