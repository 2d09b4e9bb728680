// The library's conversions between text and numbers, which injected/bridge.h spares each student's
// file from compiling.
#include <string>

#include "injected/bridge.h"

COURSEKIT_CONVERSIONS(template, char)
COURSEKIT_CONVERSIONS(template, wchar_t)
