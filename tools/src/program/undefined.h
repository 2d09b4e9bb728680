// What a program declares and uses but never defines. It is linked all the same, so that only the
// runs that reach such a thing fail, and they can say why.
#pragma once

#include "base/text.h"
#include "injected/protocol.h"
#include "parse/outline.h"

namespace coursekit {

// The symbols that the linker could not find, as it spells them.
struct Undefined {
  Strings functions;
  Strings data;  // variables, and the tables of classes that lack a virtual function's body
};

Undefined undefined_in(const std::string& linker_said, const Outline& outline);

// Sends each function to the adapter's placeholder, and each datum to an empty place of its own.
Strings placeholder_flags(const Undefined& undefined);

// If the reply is a crash at one of those addresses, this changes it to name what is undefined.
Reply with_undefined_named(Reply reply, const Undefined& undefined);

}  // namespace coursekit
