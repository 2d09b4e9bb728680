#include "author/changes.h"

#include <fmt/format.h>

#include <dtl/dtl.hpp>

#include "base/text.h"

namespace coursekit {

std::string changed_lines(const std::string& before, const std::string& after) {
  constexpr size_t kMostLines = 6;
  dtl::Diff<std::string> diff(lines_of(before), lines_of(after));
  diff.compose();
  Strings lines;
  for (const auto& [line, edit] : diff.getSes().getSequence()) {
    const std::string shown =
        (edit.type == dtl::SES_ADD ? "  + " : "  - ") + printable(line) + "\n";
    if (edit.type != dtl::SES_COMMON && !has(lines, shown)) lines.push_back(shown);
  }
  if (lines.size() <= kMostLines) return join(lines, "");
  return join({lines.begin(), lines.begin() + kMostLines}, "") +
         fmt::format("  and {} more\n", lines.size() - kMostLines);
}

}  // namespace coursekit
