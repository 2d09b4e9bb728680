// A call as a student writes it after --call.
#pragma once

#include <string>
#include <vector>

#include "model/value.h"
#include "parse/outline.h"

namespace coursekit {

struct WrittenCall {
  std::string name;
  std::vector<std::string> arguments;  // as written
};

// Such as `paint({3, 0, 8}, 3, ?, "Ann")`. Anything else is an Error with an example.
WrittenCall read_call(const std::string& text);

// For that parameter of the student's. One that does not fit it is an Error.
Value read_argument(const std::string& text, const Node& parameter);

}  // namespace coursekit
