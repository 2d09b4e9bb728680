// Grades a whole class, from the download to the gradebook.
#pragma once

#include <functional>
#include <string>

#include "assignment/assignment.h"
#include "base/sandbox.h"
#include "grade/row.h"
#include "intake/choose.h"

namespace coursekit {

struct GradeOrder {
  fs::path download;
  fs::path out;
  fs::path adjustments;       // may be empty
  std::string canvas_column;  // empty: the assignment's name
  Selection selection;
  unsigned jobs = 1;
  Isolation isolation = Isolation::kBubblewrap;
};

struct Progress {
  size_t done = 0;
  size_t reused = 0;  // of those, verdicts that the folder already had
  size_t total = 0;
};

// `tell` is called once for each student, by one thread at a time.
ClassResult grade_class(const Assignment& assignment, const GradeOrder& order,
                        const std::function<void(const Progress&)>& tell);

// The report of a student from whom there is no source to judge.
Report report_without_source(const Manifest& manifest, const Choice& choice);

}  // namespace coursekit
