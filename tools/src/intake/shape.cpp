#include "intake/shape.h"

#include <fmt/format.h>

#include "base/pattern.h"

namespace coursekit {
namespace {

constexpr size_t kDeepestFolder = 40;  // what lies deeper counts as lying there

constexpr const char* kWorkWords =
    "main|src|source|sources|code|cpp|docs?|build|bin|obj|out|debug|release|include|lib|cmake|x|v|"
    "tests?|hw|homework|labs?|pa|assignment|project|program|prog|game|work|my|of|the|"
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
      R"((?is)^(.+?)(\.tar(-\d+)?|\.cpp)?\.(c(pp|c|xx|\+\+|p)?|zip|t?gz|tar|bz2|xz|7z|rar|txt|pdf|docx?|rtf|odt|pages|exe)$)");
  return parts ? (*parts)[1] : name;
}

bool names_work(const std::string& name, const std::string& source_name) {
  const std::string asked = letter_runs(stem_of(source_name));
  // A long number is an id, unless the assignment's own name has it.
  const bool has_id = search(replace_all(name, stem_of(source_name), ""), R"(\d{4})").has_value();
  return !has_id &&
         search(letter_runs(stem_of(name)),
                fmt::format("^(?:(?:{}|{})(?: |$))+$", literal_pattern(asked), kWorkWords));
}

bool names_a_wrapper(const std::string& name, const std::string& source_name) {
  return names_work(name, source_name) ||
         search(letter_runs(stem_of(name)), fmt::format("(?:^| )(?:{})(?: |$)", kWrapperWords));
}

bool is_document(const FileEntry& entry, const std::string& source_name) {
  const bool likely =
      kind_of(entry) == FileKind::kMaybeSource || stem_of(entry.name()) != entry.name();
  return likely && !is_program(entry) && !names_work(entry.name(), source_name);
}

FolderCounts counts_of(const Folder& folder, const std::string& source_name) {
  FolderCounts counts;
  for (const auto& [name, inner] : folder.folders) {
    const bool holds =
        ranges::any_of(inner.all_files(), [](const FileEntry* file) { return is_program(*file); });
    if (holds) ++counts.program_folders;
    if (!names_work(name, source_name))
      ++(holds ? counts.student_folders : counts.empty_student_folders);
  }
  for (const FileEntry* file : folder.files) {
    if (is_program(*file))
      ++(names_work(file->name(), source_name) ? counts.generic_programs : counts.student_programs);
    if (is_document(*file, source_name)) ++counts.student_documents;
  }
  return counts;
}

}  // namespace coursekit
