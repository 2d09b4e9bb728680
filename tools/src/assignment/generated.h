// The generated tests as they are recorded in tests/<assignment>/generated: one file for each
// function that has `inputs`, and one for the games. They are recorded so that every machine has
// the same.
#pragma once

#include <string>
#include <vector>

#include "assignment/assignment.h"

namespace coursekit {

// The first line of each file. It changes whenever what the manifest allows does.
std::string generated_heading(const Manifest& manifest, const Role* role);

// `role` is null for the games.
fs::path generated_file(const Manifest& manifest, const Role* role);

// Empty if the file is not there.
std::vector<GeneratedTest> read_generated(const fs::path& path);
// Whether the text begins as generated_text() does, and the test that it then holds.
bool is_test_text(std::string_view text);
GeneratedTest read_test(std::string_view text, const std::string& file, size_t line);
std::string generated_text(const GeneratedTest& test);

}  // namespace coursekit
