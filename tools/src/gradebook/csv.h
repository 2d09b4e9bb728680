// Tables as spreadsheets read and save them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

namespace coursekit {

// Excel needs this at the start of a file in order to read it as UTF-8.
constexpr std::string_view kByteOrderMark = "\uFEFF";

struct Csv {
  // Cells keep their spaces. Empty lines are empty rows, so that row numbers are the spreadsheet's.
  std::vector<Strings> rows;
  char separator = ',';
  bool broken = false;  // the row after these has quotes that cannot be read, so reading stopped
};

// The lines of `text` end in '\n'.
Csv parse_csv(std::string_view text, char separator);
// An Error that names the broken row, if there is one.
void require_whole(const Csv& table, const std::string& file);

// Trimmed; empty if the row is too short.
std::string cell_at(const Strings& row, size_t column);
// The first column that has the first of these titles, in any letter case, or else the next.
// SIZE_MAX if there is none.
size_t column_titled(const Strings& row, const Strings& titles);

std::string csv_line(const Strings& cells, char separator = ',', bool quotes_all = false);

// Somebody's text as a cell that no spreadsheet will take for a formula, and back.
std::string as_text_cell(std::string_view text);
std::string from_text_cell(const std::string& cell);

}  // namespace coursekit
