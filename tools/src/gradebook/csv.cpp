#include "gradebook/csv.h"

#include <csv.h>

#include "base/error.h"
#include "base/pattern.h"

namespace coursekit {
namespace {

std::optional<Strings> quoted_cells(const std::string& record, char separator, bool trims) {
  Strings cells;
  const auto add_cell = [](void* cell, size_t size, void* row) {
    static_cast<Strings*>(row)->emplace_back(size == 0 ? "" : static_cast<char*>(cell), size);
  };
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
  csv_set_delim(&parser, separator);
  csv_set_space_func(
      &parser,
      trims ? +[](unsigned char c) { return c == ' ' ? 1 : 0; } : +[](unsigned char) { return 0; });
  const bool read = csv_parse(&parser, record.data(), record.size(), add_cell, nullptr, &cells) ==
                        record.size() &&
                    csv_fini(&parser, add_cell, nullptr, &cells) == 0;
  csv_free(&parser);
  return read ? std::optional(cells) : std::nullopt;
}

}  // namespace

// Row by row, since libcsv either refuses a quote in the middle of a cell, as in `a 5" screen`, or
// else lets a stray one swallow the rows that follow.
Csv parse_csv(std::string_view text, char separator) {
  Csv table{{}, separator};
  const Strings lines = lines_of(text);
  for (size_t at = 0; at < lines.size() && !table.broken; ++at) {
    std::string record = lines[at];
    if (!search(record, fmt::format("(^|{}) *\"", separator))) {
      table.rows.push_back(split(record, separator));
      continue;
    }
    for (auto quotes = ranges::count(record, '"'); quotes % 2 == 1 && at + 1 < lines.size();) {
      record += "\n" + lines[++at];
      quotes += ranges::count(lines[at], '"');
    }
    std::optional<Strings> cells = quoted_cells(record, separator, false);
    if (!cells) cells = quoted_cells(record, separator, true);
    if (cells) table.rows.push_back(*cells);
    table.broken = !cells;
  }
  return table;
}

void require_whole(const Csv& table, const std::string& file) {
  if (!table.broken) return;
  fail(
      "{}: row {}: a quote is not closed, or text follows it. Put the whole cell in quotes, and "
      "write each quote inside it twice.",
      file, table.rows.size() + 1);
}

std::string cell_at(const Strings& row, size_t column) {
  return column < row.size() ? trim(replace_all(row[column], "\u00A0", " ")) : "";
}

size_t column_titled(const Strings& row, const Strings& titles) {
  for (const std::string& title : titles) {
    for (size_t column = 0; column < row.size(); ++column) {
      if (lower(cell_at(row, column)) == title) return column;
    }
  }
  return SIZE_MAX;
}

std::string csv_line(const Strings& cells, char separator, bool quotes_all) {
  Strings written;
  for (const std::string& cell : cells) {
    const bool plain =
        !quotes_all && cell.find_first_of(",;\"\t\r\n") == std::string::npos && cell == trim(cell);
    written.push_back(plain ? cell : '"' + replace_all(cell, "\"", "\"\"") + '"');
  }
  return join(written, std::string(1, separator)) + "\r\n";
}

std::string as_text_cell(std::string_view text) {
  const std::string cell = printable(text);
  return search(cell, R"(^\s*[-=+@]|^\t)") ? "'" + cell : cell;
}

std::string from_text_cell(const std::string& cell) {
  return cell.starts_with('\'') && as_text_cell(cell.substr(1)) == cell ? cell.substr(1) : cell;
}

}  // namespace coursekit
