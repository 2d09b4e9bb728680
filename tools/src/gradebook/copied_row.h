// The last cell of each row of grades.csv, which says what the row held when the kit wrote it. In a
// TA's copy of the table, it shows which rows they changed, and which marks they had seen.
#pragma once

#include <optional>
#include <string>

#include "base/text.h"

namespace coursekit {

constexpr const char* kCopiedRowTitle = "as_written";

struct CopiedRow {
  std::string version;  // of the student's file
  std::optional<double> score;
  std::optional<double> adjustment;
  std::string note;  // its note_digest
  Strings marks;     // their ids
};

// It is the same after a spreadsheet has changed the white space.
std::string note_digest(const std::string& note);

std::string copied_row_cell(const CopiedRow& row);
// Nothing if the cell is not one that copied_row_cell wrote.
std::optional<CopiedRow> read_copied_row(const std::string& cell);

}  // namespace coursekit
