// Sorts the entries of a download by student.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/text.h"
#include "flag/flag.h"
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

  bool operator==(const Unused&) const = default;
};

struct Submission {
  std::string key;  // the same for this student in a later download, and for no other
  Label label;      // whose it is
  std::vector<Upload> uploads{};
  std::vector<Flag> flags{};
  bool stray = false;  // among a system's names, but not named so
};

struct Download {
  Layout layout = Layout::kPlain;  // a system's, or kPlain
  std::vector<Submission> students{};
  std::vector<Unused> unused{};  // nobody's
  std::string digest{};          // of its entries' names, times and contents, wherever it is saved
};

struct DownloadOrder {
  fs::path path;  // a folder, an archive or one file
  Strings asked;  // the names of the files that students were asked for
  std::optional<Layout> layout{};
  fs::path skipped{};  // a folder to leave out
};

// What it unpacks is in `scratch`. Where two readings would give different students, and no layout
// is given, it is an Error that names --layout.
Download read_download(const DownloadOrder& order, const fs::path& scratch);

}  // namespace coursekit
