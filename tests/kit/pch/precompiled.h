// Parsed once for all the tests of one program.
#include "base/precompiled.h"
#include "kit/testing.h"
