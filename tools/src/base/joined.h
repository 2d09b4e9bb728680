// The files of a program as one text, so that every later step has one file to work on. Each header
// stands where it is first included. Lines of the kit's own say which file goes on, and keep the
// compiler from following the #include. The text of a single file is left as it is.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/source_files.h"
#include "base/text.h"

namespace coursekit {

// A line as a person knows it. Line 0 is the program as a whole.
struct SourceLine {
  int number = 0;
  std::string file{};  // empty in a program of one file

  // "12", or "tank.h:12".
  std::string text() const;
  // What follows the word "line": "12", or "12 of tank.h".
  std::string words() const;
  // "lab/tank.h:12", where `program` is the path of any of its files.
  std::string path_from(const fs::path& program) const;

  auto operator<=>(const SourceLine&) const = default;
};

std::string joined(const SourceFiles& files);
bool is_joined(std::string_view text);

// The files again, but for any header that nothing includes.
SourceFiles split_joined(const std::string& text);

// From this line of the text to the end of its source file, the name stands for another, which
// has this suffix. So two sources can each have a constant or a `static` function of one name.
constexpr std::string_view kApartSuffix = "_in_line_";
std::string with_name_apart(const std::string& text, int line, const std::string& name);

// Where each line of a text came from.
class LineMap {
 public:
  LineMap() = default;
  explicit LineMap(std::string_view text);

  // A line of the kit's own counts as the next that is not.
  SourceLine operator[](int line) const;
  bool is_kits(int line) const;
  // The way back; 0 if there is no such line.
  int line_of(const SourceLine& line) const;

 private:
  std::vector<SourceLine> lines_;  // empty for a single file
};

// The text of the program that this file is part of.
inline std::string read_program(const fs::path& path, bool all_sources) {
  return joined(read_program_files(path, all_sources));
}

}  // namespace coursekit
