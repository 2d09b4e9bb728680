// How one program's type answers to another's, and how a value goes from the one to the other.
// The judge, the tests' module and the student's program all use this.
#pragma once

#include <optional>

#include "model/type.h"
#include "model/value.h"

namespace coursekit {

// The kit can make and read such a value: it is built of numbers and text alone.
bool is_plain(const Type& type);

// Apart from `const`, `&`, the names of structs and the order of their members.
bool same_type(const Type& one, const Type& other);
// Memory that holds the one can be read as the other.
bool same_layout(const Type& one, const Type& other);
// Any value of the second can be put into the first, as an `int` can into a `long`.
bool can_hold(const Type& own, const Type& wanted);

// For each member of `to`, the member of `from` that means the same: by a like name, or else by
// type and order. Both have as many members.
std::vector<size_t> member_order(const Type& from, const Type& to);

// A value that does not suit the types stays as it is.
Value converted(const Value& value, const Type& from, const Type& to);

// Whether a test may write this for the type.
bool fits(const Value& value, const Type& type);
// It is written for the one value that a pointer points at, and not for a whole array.
bool is_pointed_at(const Value& value, const Type& type);

// Whether a function has given what was wanted. The tolerance is only for decimals.
bool same_value(const Value& seen, const Value& wanted, const Type& type, Tolerance tolerance);

// The text in an array of characters, if a '\0' ends it.
std::optional<std::string> c_string_in(const Value& value);

// Whether it is a class, or has one among its elements or members.
bool holds_object(const Type& type);
// Whether a test can hand a value of it to a function, or take one back.
inline bool can_be_passed(const Type& type) {
  return type.is_class || is_plain(type);
}

}  // namespace coursekit
