// A `scanf` or `>>` that does not get the values that it asks for, or cannot store one.
#pragma once

#include "diagnose/steps.h"

namespace coursekit {

// The first that comes by this place. One that the program may have dealt with does not count.
std::optional<Finding> failed_read(const Diagnosis& diagnosis, const ComparedRun& run, Place until);

}  // namespace coursekit
