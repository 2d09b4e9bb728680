// An assignment's GoogleTest cases, loaded into the judging process.
#pragma once

#include <vector>

#include "assignment/manifest.h"
#include "observe/case_module.h"

namespace coursekit {

struct Cases {
  const CaseModule* module = nullptr;
  PerRole<std::vector<CaseName>> of_role;
};

// A function with no case, or a case with no function, is an Error.
Cases load_cases(const Manifest& manifest);

}  // namespace coursekit
