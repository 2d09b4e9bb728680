// A program of several files: which of a folder's files it has, and how they are stored as one.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"

namespace coursekit {

constexpr size_t kMostSourceFiles = 40;

struct SourceFile {
  std::string name;  // empty where one file is the whole program
  std::string content;

  bool operator==(const SourceFile&) const = default;
};

using SourceFiles = std::vector<SourceFile>;

// The file that the line includes in quotes, or nothing.
std::string included_by(std::string_view line);

// The index of one file, and of all that it includes, directly or not.
std::set<size_t> reached_from(size_t first, const SourceFiles& files);

// Whether the text has a `main` outside its comments.
bool defines_main(const std::string& text);

// The programs among the decoded files of one folder, as indices, each with the source that has its
// `main` first. A source with no `main` belongs to a program if they have a header in common, or
// with `all_sources` in any case. A program of several files takes all the headers.
std::vector<std::vector<size_t>> programs_among(const SourceFiles& files, bool all_sources);

// Those of a folder that are sources or headers.
std::vector<fs::path> code_in(const fs::path& folder);

// The decoded files of the program that this file is part of. It is an Error if that could be one
// of several.
SourceFiles read_program_files(const fs::path& path, bool all_sources);

// Why these are too many or too large for one program; or nothing.
std::string size_problem(const SourceFiles& files);

// As one string, which a grade folder stores. A file with no name stays as it is.
std::string packed(SourceFiles files);
SourceFiles unpacked(std::string_view bytes);

// The same, with each file decoded.
SourceFiles decoded_files(std::string_view bytes);
// All those texts, one after the other.
std::string all_text(std::string_view bytes);

}  // namespace coursekit
