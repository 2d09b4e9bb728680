// The entries of a folder or archive. A name in an archive is only ever a label: what is kept goes
// to a numbered file, so no name or link can reach outside the scratch folder.
#pragma once

#include <string>
#include <vector>

#include "base/source.h"
#include "base/text.h"

namespace coursekit {

struct FileEntry {
  std::string path;      // as the download spells it; a folder's ends in '/'
  fs::path content;      // empty if it was not kept
  std::string problem;   // why a file that might have been the source cannot be read
  bool packed = false;   // its content is an archive's, whatever its name
  bool is_code = false;  // its content is C++, although its name has no such suffix
  bool damaged = false;  // the archive that holds it cannot unpack it
  int64_t modified = 0;  // in nanoseconds since 1970; 0 if it is not known

  bool is_folder() const { return path.ends_with('/'); }
  bool leads_outside() const { return path.starts_with('/') || has(split(path, '/'), ".."); }
  std::string name() const { return path.substr(path.rfind('/') + 1); }
};

struct ArchiveLimits {
  size_t entries = 0;
  size_t bytes = 0;  // unpacked
};

constexpr ArchiveLimits kDownloadLimits{200'000, 4096 * kMegabyte};
constexpr ArchiveLimits kStudentLimits{5000, 64 * kMegabyte};  // for all of one student's archives
constexpr size_t kLargestStudentArchive = 64 * kMegabyte;
constexpr int kDeepestNesting = 3;

// By its name, or else by its content.
FileKind kind_of(const FileEntry& entry);

// In both lists, a folder of junk such as .git is one entry, and what it holds counts for nothing.
// Links are listed and not followed. `skipped` is a folder to leave out.
std::vector<FileEntry> folder_entries(const fs::path& folder, const fs::path& skipped = {});

// Keeps only what could be a source file or an archive, and takes what it used off `left`.
// With an empty `scratch` it only lists. A damaged archive, or one over the limits, is an Error.
std::vector<FileEntry> archive_entries(const fs::path& archive, const fs::path& scratch,
                                       ArchiveLimits& left);

}  // namespace coursekit
