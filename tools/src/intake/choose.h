// Finds the program among all that a student handed in.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "assignment/assignment.h"
#include "intake/download.h"

namespace coursekit {

struct Choice {
  std::optional<std::string> bytes;  // its files as they were handed in, packed
  std::string entry;                 // where it came from
  std::string upload;                // the name of the upload that is or holds it
  std::string problem;  // without bytes: why what looks like the source cannot be read, if any does
  Label label;          // of that upload, or else of the latest
  Strings notes;        // for the record
  int64_t modified = 0;  // of that upload
  std::vector<Flag> flags;
  std::vector<Unused> unused;
};

// A program's score from its bytes, as work on an assignment or on one of its parts. It is asked
// only where there is a choice.
using ScoreOf = std::function<double(const Assignment&, const std::string&)>;

Choice choose_source(const std::vector<Upload>& uploads, const Assignment& assignment,
                     const ScoreOf& score_of);

}  // namespace coursekit
