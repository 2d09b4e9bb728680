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
bool names_work(const std::string& name, const std::string& source_name);
// The same, or with a word such as `class` or `submissions`.
bool names_a_wrapper(const std::string& name, const std::string& source_name);

// What lies directly in a folder.
struct FolderCounts {
  size_t program_folders = 0;        // folders that hold a program
  size_t student_folders = 0;        // those of them that may be named after somebody
  size_t empty_student_folders = 0;  // folders that may be, and hold none
  size_t student_programs = 0;       // programs that may be
  size_t student_documents = 0;      // other files that may be
  size_t generic_programs = 0;       // programs that are named after the work

  bool has_own_work() const { return generic_programs > 0 || program_folders > student_folders; }
};

FolderCounts counts_of(const Folder& folder, const std::string& source_name);
// A file that somebody may have handed in under their own name, in place of a program.
bool is_document(const FileEntry& entry, const std::string& source_name);

}  // namespace coursekit
