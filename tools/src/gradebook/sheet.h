// The TA's own marks, as a table of student, points and note. handouts/tas.md describes it.
#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "base/text.h"

namespace coursekit {

struct Mark {
  bool has_points = false;  // if not, it is only a remark
  double points = 0;
  bool percent = false;  // of the maximum
  std::string note{};
  std::string check{};       // the points are this check's new score, and not added
  std::string criterion{};   // of the rubric
  int line = 0;              // of the source that the note is about
  std::string submission{};  // the version of the file that it was given for
  std::string sheet{};       // the file that it came from
  bool from_view = false;    // it was made in the marking view

  bool says_the_same(const Mark& other) const;
};

struct SheetRow {
  std::string where;  // "marks.csv: row 3"
  std::string student;
  std::string id;
  Mark mark;
  std::string score{};  // in a copy of grades.csv
};

struct Sheet {
  std::string name;  // its whole path
  std::vector<SheetRow> rows{};
  char separator = ',';
  bool of_totals = false;  // a copy of grades.csv, with each student's marks summed up in one row
  bool of_view = false;    // the marking view saved it
  Strings notices{};       // numbers that count for nothing where they stand
};

// A row that cannot be read exactly is an Error with its number.
Sheet read_sheet(const fs::path& file);

}  // namespace coursekit
