// What a user sees: the output, with each typed value at the place where the program read it.
// handouts/reference.md describes the file format.
#pragma once

#include <string>
#include <string_view>

#include "base/files.h"
#include "base/text.h"

namespace coursekit {

struct Screen {
  Strings output{""};  // output[i] comes after i values have been typed
  Strings typed;
  bool waiting = false;  // it ends with the program asking for one more

  void print(std::string_view text) { output.back() += text; }
  void type(const std::string& value) {
    typed.push_back(value);
    output.emplace_back();
  }
  bool operator==(const Screen&) const = default;
};

// Whether the program reads after this part of its output.
bool reads_after(const Screen& screen, size_t part);
// The last line with text before that read; empty if there is no read.
std::string_view prompt_of(const Screen& screen, size_t part);

// The line above a written file's text, where that is shown below the screen.
std::string file_heading(const std::string& name);
// The name in such a line; empty for any other.
std::string file_named_in(std::string_view line);
std::string without_file_headings(std::string_view text);

// The values to type in `3 "Ada Lovelace" Ctrl-D`. Quotes keep a line with spaces whole, and `""`
// is an empty line.
Strings split_typing(std::string_view text);
// The reverse, for people to read. A line with quotes of its own is shown as «say "hi"».
std::string typing_text(const Strings& typed);

// Any bytes survive this, and so does an editor that strips trailing spaces or empty lines.
std::string to_transcript(const Screen& screen);

// As a user would see it, with each typed value as «3».
std::string as_seen(const Screen& screen);

// `name` and `first_line` are for errors.
Screen parse_transcript(std::string_view text, const std::string& name, size_t first_line = 1);
// These two pass over spaces at the ends of lines, and empty lines at the end, which editors add.
// The first is for a file that `verify` recorded.
std::string read_expected(const fs::path& path);
Screen read_transcript(const fs::path& path);

}  // namespace coursekit
