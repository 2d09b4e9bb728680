// Files as editors save them, turned into UTF-8 with '\n' line ends. The file itself is not
// touched.
#pragma once

#include <string>
#include <string_view>

#include "base/files.h"

namespace coursekit {

// About ten times a long first-year program, and small enough to build within the limits.
constexpr size_t kLargestSource = 128 * kKilobyte;

// By its name alone.
enum class FileKind { kJunk, kSource, kHeader, kMaybeSource, kArchive, kOther };
FileKind kind_of_file(const std::string& path);

// From any encoding that to_utf8 reads. A byte order mark is dropped.
std::string decode_text(std::string_view bytes);

std::string read_text(const fs::path& path);

// A file that the kit wrote, and so in UTF-8. Git may have changed its line ends since.
std::string read_recorded(const fs::path& path);

// Why these bytes are no source file, and what to do instead; or nothing. `text` is their decoding.
std::string source_problem(std::string_view bytes, const std::string& text);

// With spaces for its comments, so that every line and column stays. It is for text that has not
// been parsed.
std::string without_comments(std::string text);

// The text of a source file, or an Error that says why it is none.
std::string read_source(const fs::path& path);

}  // namespace coursekit
