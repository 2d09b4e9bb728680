// A stream as a test's argument. It reads from a text, or writes to one.
#pragma once

#include <string>

#include "model/type.h"

namespace coursekit {

// An input stream holds the text. An output stream is empty, and goes by the text as its name.
void* new_stream(const Type& type, const std::string& text);
// What is yet to be read from such an input stream, without the white space around it.
std::string rest_of_stream(const void* stream);
// Notes what was written to such an output stream, as if that were a file.
void note_stream(const void* stream);

}  // namespace coursekit
