// A TA's mark. Marks are only ever added to a class: to change one is to add another that replaces
// it, and to remove one is to add a removal. So sheets can be applied in any order.
#pragma once

#include <string>

#include "base/joined.h"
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

  std::string id{};  // no other mark in the class has it
  // The ids of the marks that its author saw and changed, and of all that those had replaced.
  Strings replaces{};
  bool removal = false;    // it only replaces, and counts for nothing itself
  bool from_view = false;  // it was made in the marking view
  std::string sheet{};     // the id of the sheet that it is a row of, if that was written by hand
  bool total = false;      // it is a changed row of a copy of grades.csv
  bool unknown_sources = false;  // a total whose copy does not say which marks it summed up
  std::string file{};            // of `line`, in a program of several

  SourceLine place() const { return {line, file}; }
  // As a sheet has them: "-1.5", "-10%" or "".
  std::string points_cell() const;
  // The same text for two marks that would read and count the same.
  std::string content() const;
};

}  // namespace coursekit
