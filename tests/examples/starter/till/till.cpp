#include "till.h"

// TODO: define the constructor and each method of Till.

// [average]
// TODO: define average.
