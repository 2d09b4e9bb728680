// Turns a student's file into a program that can call any of its functions by index.
#pragma once

#include <map>
#include <string>

#include "injected/setting.h"
#include "parse/outline.h"

namespace coursekit {

// Whether the adapter can pass this function its arguments, and take its result.
bool can_call(const Outline& outline, const Function& function);

// Statements that call it with `coursekit_places`, and give its result to `coursekit_keep`.
std::string call_of(const Outline& outline, const Function& function);

Signature signature_of(const Outline& outline, const Function& function);
Layouts layouts_of(const Outline& outline, bool with_probes);

// An #undef for each of the file's macros, since the adapter uses ordinary words.
std::string undefine_macros(const Outline& outline);

// The file with every line where it was, each function noting its calls, and the adapter after it.
// It needs injected/bridge.h in front. `more` is text to insert in the file, by its offsets.
std::string with_adapter(const Outline& outline, const std::map<int, std::string>& more = {});

// For a file that compiles by itself, but not with the adapter. From now on, nothing is added to
// the lines that the compiler names, and the functions whose calls it refuses are not called. False
// if that changes nothing.
bool leave_out_what_failed(Outline& outline, std::string_view compiler_said);

}  // namespace coursekit
