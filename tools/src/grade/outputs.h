// The files that `grade` writes.
#pragma once

#include <string>

#include "grade/row.h"

namespace coursekit {

// tables.cpp
std::string grades_csv(const ClassResult& result);
// Only the total, since Canvas makes a new assignment of any column that it does not know.
std::string canvas_csv(const ClassResult& result, const std::string& column_title);
std::string unused_csv(const ClassResult& result);

// class_page.cpp
std::string class_page(const ClassResult& result);

// feedback_page.cpp. It names no other student, and links to nothing.
std::string feedback_page(const Row& row, const Report& report, const std::string& source);

}  // namespace coursekit
