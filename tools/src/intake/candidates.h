// Every source file among one student's uploads, also inside their own archives.
#pragma once

#include <string>
#include <vector>

#include "intake/download.h"

namespace coursekit {

struct Candidate {
  Upload upload;
  std::string outer;  // the name of the upload that is or holds it
  std::string bytes;
  std::string text;
};

struct Candidates {
  std::vector<Candidate> sources;
  std::vector<Upload> unreadable;  // what may have been or held one
  std::string problem;             // why the last of those cannot be read
  std::vector<Unused> unused;      // all but the sources
};

Candidates find_sources(const std::vector<Upload>& uploads);

}  // namespace coursekit
