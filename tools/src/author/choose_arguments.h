// Chooses the arguments of a function's generated calls: a few that together reach each boundary,
// each kind of tie and each place in an array, from among many random ones.
#pragma once

#include "assignment/inputs.h"

namespace coursekit {

// The most useful first. There are fewer than `most` only if the manifest allows no more.
std::vector<Drawn> choose_arguments(const Role& role, Random& random, size_t most);

}  // namespace coursekit
