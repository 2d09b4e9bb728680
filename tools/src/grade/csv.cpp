#include "grade/csv.h"

#include <csv.h>

#include "base/pattern.h"

namespace coursekit {

std::vector<Strings> parse_csv(std::string_view text, char separator) {
  std::vector<Strings> rows(1);
  const auto add_cell = [](void* cell, size_t size, void* table) {
    static_cast<std::vector<Strings>*>(table)->back().emplace_back(
        size == 0 ? "" : static_cast<char*>(cell), size);
  };
  const auto end_row = [](int terminator, void* table) {
    if (terminator != '\r') static_cast<std::vector<Strings>*>(table)->emplace_back();
  };
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  csv_set_delim(&parser, separator);
  csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
  csv_parse(&parser, text.data(), text.size(), add_cell, end_row, &rows);
  csv_fini(&parser, add_cell, end_row, &rows);
  csv_free(&parser);
  if (rows.back().empty()) rows.pop_back();
  return rows;
}

std::string csv_line(const Strings& cells) {
  Strings written;
  for (const std::string& cell : cells) {
    const bool plain = cell.find_first_of(",;\"\t\r\n") == std::string::npos && cell == trim(cell);
    written.push_back(plain ? cell : '"' + replace_all(cell, "\"", "\"\"") + '"');
  }
  return join(written, ",") + "\r\n";
}

std::string as_text_cell(std::string_view text) {
  const std::string cell = printable(text);
  return search(cell, R"(^\s*[-=+@]|^\t)") ? "'" + cell : cell;
}

}  // namespace coursekit
