// The student's own code and variables, and two screens side by side, for a terminal.
#include <fmt/format.h>

#include <dtl/dtl.hpp>
#include <utility>

#include "render/columns.h"
#include "render/formats.h"

namespace coursekit {
namespace {

constexpr size_t kMostScreenRows = 400;

std::string with_spaces(std::string_view code) {
  return replace_all(printable(code), "\t", "    ");
}

// Without any mark, but in rows that fit the width.
Strings rows_of(std::string_view line, size_t width) {
  Strings rows;
  do {
    const std::string_view rest = from_column(line, width);
    rows.emplace_back(line.substr(0, line.size() - rest.size()));
    line = rest;
  } while (!line.empty());
  return rows;
}

}  // namespace

std::string quotation_text(const Quotation& quotation, Position at, int end_column) {
  constexpr size_t kMargin = 12;
  constexpr size_t kRoom = kScreenWidth - kMargin;
  const int index = at.line - quotation.first_line;
  if (index < 0 || index >= std::ssize(quotation.lines)) return "";
  const std::string& own = quotation.lines[index];
  const auto width_before = [&](int character) {
    std::string_view rest = own;
    while (--character > 0 && !rest.empty())
      rest.remove_prefix(std::max<size_t>(character_size(rest), 1));
    return display_width(with_spaces(own.substr(0, own.size() - rest.size())));
  };
  const size_t column = width_before(at.column);
  const size_t marked = std::max(width_before(end_column), column) - column;
  // The indentation that all share is left out, and more if the place would be off the screen.
  size_t skipped = SIZE_MAX;
  for (const std::string& line : quotation.lines)
    skipped = std::min(skipped, with_spaces(line).find_first_not_of(' '));
  if (skipped == SIZE_MAX) return "";
  if (column > skipped + kRoom - 8) skipped = column - kRoom / 2;
  std::string text;
  for (int each = 0; each < std::ssize(quotation.lines); ++each) {
    const std::string line = with_spaces(quotation.lines[each]);
    const std::string code = shortened(line.find_first_not_of(' ') < skipped
                                           ? "…" + std::string(from_column(line, skipped + 1))
                                           : std::string(from_column(line, skipped)),
                                       kRoom);
    text += fmt::format("  {} {:>5} |{}{}\n", each == index ? ">" : " ",
                        quotation.first_line + each, code.empty() ? "" : " ", code);
    if (each == index && (marked > 0 || column > with_spaces(own).find_first_not_of(' ')) &&
        column >= skipped)
      text += padded("", kMargin - 2) + "| " + padded("", column - skipped) +
              std::string(std::clamp<size_t>(marked, 1, kRoom - (column - skipped)), '^') + "\n";
  }
  return text;
}

Strings calls_text(const std::vector<CallAtCrash>& calls, size_t most) {
  Strings lines;
  for (const CallAtCrash& call : calls) {
    if (lines.size() == most) {
      lines.back() += " (and more calls further out)";
      break;
    }
    Strings values;
    for (const auto& [name, value] : call.values) values.push_back(name + "=" + value);
    lines.push_back(fmt::format("{} {}, line {}{}{}", lines.empty() ? "in" : "called by",
                                call.function, SourceLine{call.line, call.file}.words(),
                                values.empty() ? "" : ": ", join(values, ", ")));
  }
  return lines;
}

std::string screens_text(const std::string& expected, const std::string& actual) {
  constexpr size_t kHalf = (kScreenWidth - 4) / 2;
  Strings own = lines_of(with_spaces(actual));
  const bool cut = own.size() > kMostScreenRows + lines_of(expected).size();
  if (cut) own.resize(kMostScreenRows + lines_of(expected).size());
  dtl::Diff<std::string> diff(lines_of(with_spaces(expected)), own);
  diff.compose();
  std::string text = padded("expected", kHalf + 3) + "yours (! marks the lines that differ)\n";
  const auto add = [&](const Strings& left, const Strings& right, const char* mark) {
    for (size_t line = 0; line < std::max(left.size(), right.size()); ++line) {
      Strings lefts = line < left.size() ? rows_of(left[line], kHalf) : Strings{};
      Strings rights = line < right.size() ? rows_of(right[line], kHalf) : Strings{};
      lefts.resize(std::max(lefts.size(), rights.size()));
      rights.resize(lefts.size());
      for (size_t row = 0; row < lefts.size(); ++row)
        text += padded(lefts[row], kHalf + 1) + mark + (rights[row].empty() ? "" : " ") +
                rights[row] + "\n";
    }
  };
  Strings missing;
  Strings extra;
  for (const auto& [line, edit] : diff.getSes().getSequence()) {
    if (edit.type != dtl::SES_COMMON) {
      (edit.type == dtl::SES_ADD ? extra : missing).push_back(line);
      continue;
    }
    add(std::exchange(missing, {}), std::exchange(extra, {}), "!");
    add({line}, {line}, "|");
  }
  add(missing, extra, "!");
  return cut ? text + "Your program prints more, which is not shown.\n" : text;
}

}  // namespace coursekit
