// Files as editors save them, turned into UTF-8 with '\n' line ends. The file itself is not
// touched.
#pragma once

#include <string>
#include <string_view>

#include "base/files.h"

namespace coursekit {

constexpr size_t kLargestSource = kMegabyte;

// Reads UTF-8, UTF-16 and Windows-1252, with or without a byte-order mark.
std::string decode_text(std::string_view bytes);

// A file's name from an archive: UTF-8, or else the code page that Windows zips with.
std::string decode_name(std::string_view bytes);

std::string read_text(const fs::path& path);

// Why these bytes are no source file, and what to do instead; or nothing.
std::string source_problem(std::string_view bytes);

// The text of a source file, or an Error that says why it is none.
std::string read_source(const fs::path& path);

}  // namespace coursekit
