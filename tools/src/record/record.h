// What a grade folder remembers from one run to the next. All else in it is made from this.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "gradebook/sheet.h"
#include "intake/download.h"

namespace coursekit {

// A TA's mended copy. Files are known by their digests, under which the folder keeps them.
struct Patch {
  std::string file{};
  std::string of{};    // the file that it mends; empty if that is not known
  std::string from{};  // the folder that it came from
};

// One student's or group's work, from whichever download had the latest.
struct Handin {
  std::string key{};    // see Submission; empty until a download confirms a row of version 1
  std::string owner{};  // what its marks are kept under; it never changes
  std::string slug{};   // safe as a file's name, and this one's alone; it never changes
  Label label{};
  bool stray = false;      // it was not named as the learning system names its files
  std::string file{};      // empty if there is no source
  std::string entry{};     // that file's path in the download
  std::string upload{};    // the name of the upload that is or holds it
  std::string problem{};   // why the source cannot be read, if it cannot
  std::string from{};      // the download
  std::string download{};  // its digest
  int64_t modified = 0;    // the file's time in that download; 0 if it is not known
  int64_t taken = 0;       // when the folder took the file, in nanoseconds since 1970
  Strings earlier{};       // the files that this one replaced
  Strings notes{};
  std::vector<Flag> flags{};          // about this download's files, and replaced with them
  std::vector<Flag> lasting_flags{};  // about how its file came to be here; no download removes one
  std::vector<Unused> unused{};
  Patch patch{};

  bool is_patched() const { return !patch.file.empty() && !patch.of.empty() && patch.of == file; }
  const std::string& judged_file() const { return is_patched() ? patch.file : file; }
  // A short name for the file that is judged, which no spreadsheet takes for a number.
  std::string version() const {
    return judged_file().empty() ? "none" : "v" + judged_file().substr(0, 8);
  }
};

// A student's row of grades.csv as the last run left it, so that the next can say what it changed.
struct LastRow {
  std::string student{};
  std::string id{};
  std::string score{};
  double checked = 0;
  double adjustment = 0;
  std::string note{};
  std::string version{};
  bool patched = false;
};

// A sheet whose rows have no ids, so that a later version of it can be compared with them.
struct AppliedSheet {
  std::string id{};
  std::string path{};   // from the root
  std::string place{};  // the same from the grade folder, in case both move
  int64_t modified = 0;
  Strings digests{};         // of each version that was applied
  bool overwritten = false;  // a sheet that is not surely a version of it is now in its place
  // For a sheet from the view of version 2: whose marks it states, and those marks' ids.
  Strings piles{};
  Strings marks{};
};

constexpr int kFolderVersion = 3;

struct ClassRecord {
  int format = kFolderVersion;
  std::string name{};  // tells this class from any other, in a browser's storage
  Layout layout = Layout::kPlain;
  std::vector<Handin> handins{};
  size_t owners = 0;                                 // how many have been given out
  std::map<std::string, std::vector<Mark>> marks{};  // by owner, and replaced ones too
  std::map<std::string, LastRow> last_rows{};        // likewise
  Strings slugs{};                                   // of the files that the last run wrote
  std::string roster{};                              // the digest of the learning system's export
  std::string column{};                              // the title of the export's column to fill
  Strings downloads{};                               // the digests of all that were graded
  std::set<std::string> settled{};                   // the keys of flags
  std::vector<AppliedSheet> sheets{};
  std::string old_table{};  // like `table`, for the one before it
  std::string table{};      // a digest of grades.csv as it was written
};

// The marks of this owner, or none.
const std::vector<Mark>& all_marks(const ClassRecord& record, const std::string& owner);

std::string record_json(const ClassRecord& record);
// `name` is for errors.
ClassRecord record_from_json(const std::string& text, const std::string& name);

}  // namespace coursekit
