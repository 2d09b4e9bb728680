// The output folder of `grade`, which also keeps the class, its files and their verdicts.
#pragma once

#include <optional>
#include <string>

#include "assignment/manifest.h"
#include "base/sandbox.h"
#include "record/record.h"
#include "render/report.h"

namespace coursekit {

class GradeFolder {
 public:
  // Refuses a folder that holds something else, or that another run is using.
  GradeFolder(const fs::path& path, const Manifest& manifest, Isolation isolation);

  const fs::path& path() const { return path_; }
  // The name of a student's file in `sources`.
  std::string source_name() const { return assignment_ + ".cpp"; }

  // Empty if the folder holds no class yet. One of version 1 is read from its tables.
  ClassRecord load() const;
  // It also removes verdicts by other tests.
  void save(const ClassRecord& record) const;

  // Keeps the bytes for good, and gives the name by which to fetch them.
  std::string keep(const std::string& bytes) const;
  std::string fetch(const std::string& file) const;
  // Whether the bytes of this name are here and undamaged.
  bool has_whole(const std::string& file) const;

  struct Judged {
    Report report;
    bool reused = false;
  };
  // From the folder, if these very tests, manifest, kit and compiler have judged these bytes
  // before. The manifest is the folder's, or a part's. A fault of the grader's is an Error.
  Judged judge(const Manifest& manifest, const std::string& bytes) const;

 private:
  fs::path path_;
  std::string assignment_;
  Isolation isolation_;
  std::string judge_;  // a digest of all that decides a verdict
  Descriptor lock_;
};

// released_folder.cpp: the class that the tables and sources of a folder of version 1 describe.
ClassRecord read_released_folder(const GradeFolder& folder);

}  // namespace coursekit
