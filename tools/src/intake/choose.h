// Finds the one source file among all that a student handed in.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "intake/download.h"

namespace coursekit {

struct Choice {
  std::optional<std::string> bytes;  // the file as it was handed in
  std::string entry;                 // where it came from
  std::string problem;  // without bytes: why what looks like the source cannot be read, if any does
  bool late = false;
  Strings notes;  // for the record
  Strings flags;  // for a person to look at
  std::vector<Unused> unused;
};

Choice choose_source(const std::vector<Upload>& uploads, const std::string& source_name,
                     const std::string& starter);

}  // namespace coursekit
