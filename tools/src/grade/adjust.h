// The TA's own marks: a table of student, points and note. handouts/tas.md describes it.
#pragma once

#include <string>
#include <vector>

#include "intake/download.h"

namespace coursekit {

struct Adjustment {
  double points = 0;
  std::string note;
};

// One for each student, in their order; several rows for one student add up.
// A row that cannot be read, or that names nobody or two, is an Error with its number.
std::vector<Adjustment> read_adjustments(const fs::path& file,
                                         const std::vector<Submission>& students);

}  // namespace coursekit
