// Every program among one student's uploads, also inside their own archives.
#pragma once

#include <string>
#include <vector>

#include "base/source_files.h"
#include "intake/download.h"

namespace coursekit {

// One file, or several of one folder.
struct Candidate {
  Upload upload;      // of the file that has its `main`
  std::string outer;  // the name of the upload that is or holds that file
  std::string bytes;  // packed
  std::string text;   // all of it
  Strings entries{};  // the path of each of its files
};

struct Candidates {
  std::vector<Candidate> sources;
  std::vector<Upload> unreadable;  // what may have been or held one
  std::string problem;             // why the last of those cannot be read
  std::vector<Unused> unused;      // all but the sources
};

// `all_sources` is as for programs_among().
Candidates find_sources(const std::vector<Upload>& uploads, bool all_sources);

}  // namespace coursekit
