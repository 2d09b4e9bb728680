// Sorts the entries of a download by student.
#pragma once

#include <string>
#include <vector>

#include "base/text.h"
#include "intake/entries.h"
#include "intake/names.h"

namespace coursekit {

struct Upload {
  FileEntry entry;
  Label label;
};

struct Unused {
  std::string entry;
  std::string reason;
};

struct Submission {
  std::string student;
  std::string id;
  std::string slug;  // safe as a file's name, and this student's alone
  std::vector<Upload> uploads;
  Strings flags;  // what a person should look at
};

struct Download {
  Layout layout = Layout::kPlain;
  std::vector<Submission> students;
  std::vector<Unused> unused;  // nobody's
};

// `source_name` is the file that students were asked for.
Download sort_by_student(const std::vector<FileEntry>& entries, const std::string& source_name);

// A folder, an archive or one file. `skipped` is a folder to leave out.
std::vector<FileEntry> download_entries(const fs::path& path, const fs::path& scratch,
                                        const fs::path& skipped);

}  // namespace coursekit
