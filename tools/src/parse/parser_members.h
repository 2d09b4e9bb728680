// What libclang says of a class's members, for the parser program.
#pragma once

#include <clang-c/Index.h>

#include "parse/tree.h"

namespace coursekit {

// kNone unless it is a method of a class that stands outside every function and template, and it
// is for the student to write: neither `= default`, `= delete` nor `= 0`.
Membership membership_of(CXCursor cursor);
// The parameter kThis of a method of this class, but for its place.
Node object_parameter(CXCursor record, bool constant);
// Whether the class can be made with no arguments, although no constructor has no parameters.
bool has_default_constructor(CXCursor record);
// Whether the expression names a member of `*this`, as `width` and `this->width` do.
bool names_own_member(CXCursor cursor);

}  // namespace coursekit
