// What `grade` says when it is done.
#pragma once

#include "grade/row.h"
#include "grade/update.h"

namespace coursekit {

struct RunFacts {
  const GradeOrder& order;
  const UpdatedClass& updated;
  fs::path out;  // where the results went
  size_t reused = 0;
  Strings unreached{};
  std::string rescued{};  // where an edited grades.csv was moved to
};

std::string summary_of_run(const ClassResult& result, const RunFacts& run);

}  // namespace coursekit
