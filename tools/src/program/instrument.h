// What the kit adds inside a program's own functions. Every line stays where it was.
#pragma once

#include <map>
#include <string>

#include "assignment/manifest.h"
#include "model/match.h"
#include "parse/outline.h"

namespace coursekit {

// The C++ code to insert just after the function's opening brace. That code records the call under
// `number`, and lets the solution's function run instead. If the function has no body, the code
// expects its parameters to be named coursekit_0, coursekit_1 and so on.
std::string entry_note(const Outline& outline, FunctionId function, int number);

// The student's file with each function's entry note, and a value for each variable that may be
// unset. `more` comes after those, where they share an offset.
std::string instrumented(const Outline& outline, const std::map<int, std::string>& more);

// Whether code can be added to it: its body does not come from a macro, and it is not `constexpr`.
bool takes_additions(const Outline& outline, const Function& function);

// The text with each of the additions at its offset.
std::string with_additions(const std::string& text, const std::map<int, std::string>& additions);

// Whether the solution's function can do the work of this one: its signature must let every
// argument in, and every result out.
bool can_stand_in(const Role& role, const Outline& outline, const Binding& binding);

}  // namespace coursekit
