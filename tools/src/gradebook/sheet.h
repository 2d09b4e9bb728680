// The TA's own marks, as a table of student, points and note. handouts/tas.md describes it.
#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "gradebook/copied_row.h"
#include "gradebook/mark.h"

namespace coursekit {

enum class SheetKind {
  kByHand,     // all the marks that its author gives
  kTotals,     // a copy of grades.csv, with each student's marks summed up in one row
  kView,       // the changes that were made in the marking view
  kViewOfTwo,  // from the view of version 2, which wrote all of a student's marks
};

struct SheetRow {
  std::string where;  // "marks.csv: row 3"
  std::string student;
  std::string id;
  Mark mark;
  bool as_saved = false;              // the marking view wrote it, and nobody has edited it
  std::string score{};                // in a copy of grades.csv
  std::optional<CopiedRow> copied{};  // likewise
};

struct Sheet {
  fs::path path;  // from the root
  std::string digest{};
  int64_t modified = 0;
  SheetKind kind = SheetKind::kByHand;
  std::string assignment{};  // if it names one
  char separator = ',';
  std::vector<SheetRow> rows{};
  Strings settled{};  // the keys of flags
  Strings notices{};  // numbers that count for nothing where they stand
};

// What follows the dot in the `change_id` of a row from the marking view.
std::string checksum_of(const SheetRow& row);

// A row that cannot be read exactly is an Error with its number.
Sheet read_sheet(const fs::path& file);

}  // namespace coursekit
