// Tables as spreadsheets read and save them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

namespace coursekit {

// Excel needs this at the start of a file in order to read it as UTF-8.
constexpr std::string_view kByteOrderMark = "\uFEFF";

// Empty lines are kept as empty rows, so that row numbers are the spreadsheet's.
std::vector<Strings> parse_csv(std::string_view text, char separator);

std::string csv_line(const Strings& cells);

// Somebody's text as a cell that no spreadsheet will take for a formula.
std::string as_text_cell(std::string_view text);

}  // namespace coursekit
