// The example labs, for tests of what only they have.
#pragma once

#include "kit/slipped.h"

namespace coursekit {

inline Strings in_examples() {
  return {"COURSEKIT_COURSE=" + in_source("tests/examples").string()};
}

inline std::string example(const std::string& name, const std::string& folder = "solutions") {
  return read_file(in_source("tests/examples") / folder / name / (name + ".cpp"));
}

inline Report check_example(const std::string& name, const std::string& source,
                            const Strings& more = {}) {
  Strings variables = in_examples();
  append(variables, more);
  return check(name, source, {}, variables);
}

// The ids of the checks of functions that have lost points, for whatever reason.
inline Strings unpaid_functions(const Report& report) {
  Strings ids;
  for (const Check& one : report.checks) {
    if (one.id.is_of_function() && one.needs_work()) ids.push_back(one.id.text());
  }
  return ids;
}

}  // namespace coursekit
