// The output folder of `grade`, which also remembers verdicts between runs.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "base/sandbox.h"
#include "grade/row.h"

namespace coursekit {

class GradeFolder {
 public:
  // Refuses a folder that holds something else, or that another run is using.
  GradeFolder(const fs::path& path, const std::string& assignment, Isolation isolation);

  const fs::path& path() const { return path_; }

  // The verdict on this text by these very tests, manifest, kit and compiler, if there is one.
  std::optional<Report> recall(const std::string& source) const;
  void remember(const std::string& source, const Report& report) const;

  void write_student(const std::string& slug, const std::string& feedback,
                     const std::string& report, const std::optional<std::string>& source) const;
  // Removes the files of students who are no longer in the download, and verdicts by other tests.
  void keep_only(const std::set<std::string>& slugs) const;

 private:
  fs::path verdict_file(const std::string& source) const;

  fs::path path_;
  std::string source_name_;
  std::string judge_;  // a digest of all that decides a verdict
  Descriptor lock_;
};

}  // namespace coursekit
