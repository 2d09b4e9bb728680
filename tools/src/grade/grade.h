// Grades a whole class, from the download to the gradebook.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "assignment/assignment.h"
#include "base/sandbox.h"
#include "intake/names.h"
#include "render/report.h"

namespace coursekit {

// Whatever is left empty is as the output folder remembers it.
struct GradeOrder {
  fs::path download;
  fs::path out;
  std::optional<Layout> layout;
  std::vector<fs::path> sheets;
  fs::path patches;
  fs::path roster;
  std::string column;
  Strings forgotten;  // students to take out of the class
  Selection selection;
  unsigned jobs = 1;
  Isolation isolation = Isolation::kBubblewrap;
};

struct Progress {
  size_t done = 0;
  size_t total = 0;
};

struct GradeSummary {
  std::string text;
  std::string error;  // the first fault of the grader's, if there was one
};

// `tell` is called once for each submission, by one thread at a time.
GradeSummary grade_class(const Assignment& assignment, const GradeOrder& order,
                         const std::function<void(const Progress&)>& tell);

}  // namespace coursekit
