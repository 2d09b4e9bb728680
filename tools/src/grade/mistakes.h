// What to teach again: each student's faults, under topics that the class can share.
#pragma once

#include "grade/row.h"

namespace coursekit {

// Without what only waits for another fault.
std::vector<TopicMistake> mistakes_in(const Report& report);

}  // namespace coursekit
