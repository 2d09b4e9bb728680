// The files that `grade` writes.
#pragma once

#include <string>

#include "grade/row.h"
#include "render/page.h"

namespace coursekit {

// tables.cpp
std::string grades_csv(const ClassResult& result);
std::string gradebook_csv(const ClassResult& result, bool with_comments = false);
std::string unused_csv(const ClassResult& result);
// The table so far, which may be empty, with this run's changes added.
std::string changes_csv(const ClassResult& result, const std::string& so_far);

// changes.cpp
std::map<std::string, LastRow> last_rows_of(const ClassResult& result);
// Since the last rows of the record. There are none on the first run.
std::vector<Change> changes_in(const ClassResult& result);

// class_page.cpp
std::string class_page(const ClassResult& result);

// What one student's feedback is made from.
struct Work {
  const Row& row;
  const Report* report;  // null if the row has no verdict
  SourceFiles source;    // decoded, as it was judged
  SourceFiles original;  // as it was handed in
};

// feedback_page.cpp. It names no other student, and links to nothing.
std::string feedback_page(const Work& work, const ClassResult& result);

// For a page: the line's `anchor` in the feedback, and its `words`. False for line 0.
PageValue line_link(const SourceLine& line);

// marking_page.cpp. Each source is a script of its own, which the page loads when it is shown.
std::string marking_page(const ClassResult& result);
std::string marking_script(const Work& work);
// A page that is open loads this now and then, to learn that `grade` has run since.
std::string edition_script(const ClassResult& result);

}  // namespace coursekit
