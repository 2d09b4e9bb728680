// Makes and reads the student's values in memory, knowing only their Type.
#pragma once

#include "model/conversion.h"

namespace coursekit {

struct Reading {
  size_t most_elements = 4096;  // of each array; a word stands for the rest
  size_t longest_text = 65536;
  bool marks_unset = false;  // memory that was never set reads as kUnset
  bool in_object = false;    // it does so in any object of a class
};

// It never crashes: a pointer that leads nowhere gives a word that says so.
Value read_value(const Type& type, const void* object, const Reading& reading = {});
Value read_elements(const Type& element, const void* first, size_t count, const Reading& reading);
// How many elements lie from here to the end of their array; or the word for a bad pointer.
Value extent_of(const void* first, size_t element_size, size_t most);

// The object is all zeros, or holds a value already.
void write_value(const Type& type, void* object, const Value& value);
void write_elements(const Type& type, void* first, const Value& value);
// On the heap and of the exact size, so that the sanitizer sees any step outside.
void* new_object(const Type& type, const Value& value);

}  // namespace coursekit
