#include "gradebook/copied_row.h"

#include <fmt/format.h>

#include "base/files.h"
#include "base/pattern.h"

namespace coursekit {

std::string note_digest(const std::string& note) {
  std::string bare = printable(note);
  replace_matches(bare, R"([\s\pZ]+|^')", "", true);
  return digest(bare).substr(0, 8);
}

std::string copied_row_cell(const CopiedRow& row) {
  const auto number = [](std::optional<double> value) { return value ? points_text(*value) : ""; };
  return fmt::format("{}/{}/{}/{}/{}", row.version, number(row.score), number(row.adjustment),
                     row.note, join(row.marks, "/"));
}

std::optional<CopiedRow> read_copied_row(const std::string& cell) {
  const auto parts =
      search(cell, R"(^(\w+)/(\d{1,12}(?:\.\d\d?)?)?/(-?\d{1,12}(?:\.\d\d?)?)?/(\w{8})/([\w/]*)$)");
  if (!parts) return std::nullopt;
  const auto number = [&](size_t at) {
    return (*parts)[at].empty() ? std::nullopt : std::optional(std::stod((*parts)[at]));
  };
  return CopiedRow{(*parts)[1], number(2), number(3), (*parts)[4], words_of((*parts)[5])};
}

}  // namespace coursekit
