// The folders of a download as a tree, and what their names suggest.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "intake/entries.h"

namespace coursekit {

// It points into the entries that it was made from.
struct Folder {
  std::string name;
  std::string path;  // with its '/'
  std::map<std::string, Folder> folders;
  std::vector<const FileEntry*> files;
  std::vector<const FileEntry*> junk;

  // Its own and those of every folder below, junk too.
  std::vector<const FileEntry*> all_files() const;
};

Folder tree_of(const std::vector<FileEntry>& entries);

// A source file or an archive.
bool is_program(const FileEntry& entry);
// Without the suffixes of a file or an archive.
std::string stem_of(const std::string& name);
// Made only of words such as `main`, `src`, `hw` and the assignment's own, so it names nobody.
bool names_work(const std::string& name, const Strings& asked);
// It names the work, or has a word such as `class` or `submissions`. So such a folder only wraps
// what is inside it.
bool names_a_wrapper(const std::string& name, const Strings& asked);

// What lies directly in a folder. A name is generic if it is like `main` or `src`, as names_work
// tells. Any other name may be a student's.
struct FolderCounts {
  size_t program_folders = 0;        // folders with a program somewhere below them
  size_t student_folders = 0;        // those of them whose name may be a student's
  size_t empty_student_folders = 0;  // folders with such a name, and no program
  size_t student_programs = 0;       // programs with such a name, as `ann.cpp`
  size_t student_documents = 0;      // other files with such a name, as `ann.pdf`
  size_t generic_programs = 0;       // programs with a generic name, as `main.cpp`
  bool is_one_program = false;       // of several files, which are counted as one

  // Folders and programs that may each be one student's.
  size_t students() const { return student_folders + student_programs; }
  // It has a program under a generic name, as one student's own folder would.
  bool has_own_work() const { return generic_programs > 0 || program_folders > student_folders; }
};

// Whether a file of that kind in the folder has the same name, but for its suffix.
bool has_namesake(const FileEntry& entry, FileKind kind, const Folder& folder);
FolderCounts counts_of(const Folder& folder, const Strings& asked);
// A file that somebody may have handed in under their own name, in place of a program.
bool is_document(const FileEntry& entry, const Strings& asked);

}  // namespace coursekit
