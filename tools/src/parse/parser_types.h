// libclang's types as the kit's. Only the parser program has this.
#pragma once

#include <clang-c/Index.h>

#include "model/type.h"

namespace coursekit {

std::string take(CXString text);

// With the size and place of every part. What the kit cannot look into has no parts.
Type describe(CXType type);
// An array is then a pointer, as it is to the compiler.
Type describe_parameter(CXType type);
// Without its parts, which is quicker.
Type describe_outside(CXType type);

// Whether it is, points to or lists a class that may have virtual functions.
bool may_be_polymorphic(CXType type);
// A string stream or file stream itself, and not a reference to one.
bool is_library_stream(CXType type);
bool is_pointer_or_array(CXType type);

std::vector<CXCursor> children_of(CXCursor cursor);

}  // namespace coursekit
