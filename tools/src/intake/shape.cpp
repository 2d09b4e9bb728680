#include "intake/shape.h"

#include <fmt/format.h>

#include "base/pattern.h"

namespace coursekit {
namespace {

constexpr size_t kDeepestFolder = 40;  // what lies deeper counts as lying there

constexpr const char* kWorkWords =
    "main|src|source|sources|code|cpp|docs?|build|bin|obj|out|debug|release|include|lib|cmake|x|v|"
    "tests?|part|hw|homework|labs?|pa|assignment|project|program|prog|game|work|my|of|the|"
    "final|old|new|backup|copy|draft|version|try|attempt|first|second|fixed|temp|tmp|untitled|"
    "tempcoderunnerfile|consoleapplication|hello|world|helloworld|"
    "starter|solutions?|template|skeleton|readme|notes|makefile|license|index|folder|files";
constexpr const char* kWrapperWords =
    "class|course|students|subs|submissions|downloads?|uploads|handins|sec|sections?|late|"
    "hw|homework|labs?|assignment|week|term|fall|autumn|spring|winter|cs|cse|cisc";

// Each run of letters has become one space.
std::string letter_runs(std::string text) {
  replace_matches(text, R"([^\pL\pM]+)", " ", true);
  return trim(lower(text));
}

}  // namespace

std::vector<const FileEntry*> Folder::all_files() const {
  std::vector<const FileEntry*> all = files;
  append(all, junk);
  for (const auto& [folder_name, folder] : folders) append(all, folder.all_files());
  return all;
}

Folder tree_of(const std::vector<FileEntry>& entries) {
  Folder root;
  for (const FileEntry& entry : entries) {
    if (entry.leads_outside()) {
      root.junk.push_back(&entry);
      continue;
    }
    const Strings parts = split(entry.path, '/');
    Folder* at = &root;
    for (size_t depth = 0; depth + 1 < std::min(parts.size(), kDeepestFolder); ++depth) {
      Folder& inner = at->folders[parts[depth]];
      inner.name = parts[depth];
      inner.path = at->path + inner.name + "/";
      at = &inner;
    }
    if (!entry.is_folder())
      (kind_of(entry) == FileKind::kJunk ? at->junk : at->files).push_back(&entry);
  }
  return root;
}

bool is_program(const FileEntry& entry) {
  return kind_of(entry) == FileKind::kSource || kind_of(entry) == FileKind::kArchive;
}

std::string stem_of(const std::string& name) {
  const auto parts = search(
      name,
      R"((?is)^(.+?)(\.tar(-\d+)?|\.cpp)?\.(c(pp|c|xx|\+\+|p)?|zip|t?gz|tar|bz2|xz|7z|rar|txt|pdf|docx?|rtf|odt|pages|exe|h|hpp)$)");
  return parts ? (*parts)[1] : name;
}

bool names_work(const std::string& name, const Strings& asked) {
  std::string words = kWorkWords;
  std::string rest = name;
  for (const std::string& file : asked) {
    words += "|" + literal_pattern(letter_runs(stem_of(file)));
    rest = replace_all(rest, stem_of(file), "");
  }
  // A long number is an id, unless the assignment's own name has it.
  return !search(rest, R"(\d{4})") &&
         search(letter_runs(stem_of(name)), fmt::format("^(?:(?:{})(?: |$))+$", words));
}

bool names_a_wrapper(const std::string& name, const Strings& asked) {
  return names_work(name, asked) ||
         search(letter_runs(stem_of(name)), fmt::format("(?:^| )(?:{})(?: |$)", kWrapperWords));
}

bool is_document(const FileEntry& entry, const Strings& asked) {
  const bool likely =
      kind_of(entry) == FileKind::kMaybeSource || stem_of(entry.name()) != entry.name();
  return likely && kind_of(entry) != FileKind::kHeader && !is_program(entry) &&
         !names_work(entry.name(), asked);
}

bool has_namesake(const FileEntry& entry, FileKind kind, const Folder& folder) {
  return ranges::any_of(folder.files, [&](const FileEntry* other) {
    return kind_of(*other) == kind && stem_of(other->name()) == stem_of(entry.name());
  });
}

FolderCounts counts_of(const Folder& folder, const Strings& asked) {
  FolderCounts counts;
  for (const auto& [name, inner] : folder.folders) {
    const bool holds =
        ranges::any_of(inner.all_files(), [](const FileEntry* file) { return is_program(*file); });
    if (holds) ++counts.program_folders;
    if (!names_work(name, asked)) ++(holds ? counts.student_folders : counts.empty_student_folders);
  }
  const auto is_main = [&](const FileEntry* file) {
    return is_program(*file) && !has_namesake(*file, FileKind::kHeader, folder) &&
           names_work(file->name(), asked);
  };
  // Beside one `main.cpp`, a `box.cpp` that has its `box.h` is part of that program.
  counts.is_one_program =
      ranges::count_if(folder.files, is_main) == 1 &&
      ranges::any_of(folder.files, [&](const FileEntry* file) {
        return is_program(*file) && has_namesake(*file, FileKind::kHeader, folder);
      });
  for (const FileEntry* file : folder.files) {
    if (is_program(*file) &&
        !(counts.is_one_program && has_namesake(*file, FileKind::kHeader, folder)))
      ++(names_work(file->name(), asked) ? counts.generic_programs : counts.student_programs);
    if (is_document(*file, asked)) ++counts.student_documents;
  }
  return counts;
}

}  // namespace coursekit
