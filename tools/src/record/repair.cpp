#include "record/repair.h"

#include <unistd.h>

#include "base/error.h"
#include "base/source_files.h"

namespace coursekit {

size_t repair_files(const ClassRecord& record, const GradeFolder& folder,
                    std::vector<fs::path> others) {
  std::map<std::string, std::string> lost;  // by digest: what to ask the TA for
  const auto need = [&](const std::string& file, const std::string& advice) {
    if (!file.empty() && !folder.has_whole(file)) lost.emplace(file, advice);
  };
  need(record.roster, "its copy of the roster. Give an export with --roster");
  for (const Handin& handin : record.handins) {
    need(handin.file,
         fmt::format("the file of {}. Give the download that has {}", handin.slug, handin.entry));
    if (handin.is_patched())
      need(handin.patch.file,
           fmt::format("the mended file of {}. Give its folder with --patches", handin.slug));
  }
  if (lost.empty()) return 0;

  append(others, files_below(folder.path() / "sources"));
  Strings found;
  for (const fs::path& file : others) {
    if (access(file.c_str(), R_OK) != 0 || !fs::is_regular_file(file) ||
        fs::file_size(file) > 64 * kMegabyte)
      continue;
    const std::string bytes = read_file(file);
    if (lost.erase(digest(bytes)) > 0) found.push_back(bytes);
  }
  // A program of several files is in `sources` as a folder.
  for (const fs::path& copy : entries_of(folder.path() / "sources")) {
    SourceFiles files;
    for (const fs::path& file : files_below(copy))
      files.push_back({file.lexically_relative(copy), read_file(file)});
    if (const std::string bytes = packed(files); lost.erase(digest(bytes)) > 0)
      found.push_back(bytes);
  }
  if (!lost.empty())
    fail(
        "{} is damaged, and nothing was changed. It has lost {}, or restore the folder from a "
        "backup.",
        folder.path().string(), lost.begin()->second);
  for (const std::string& bytes : found) folder.keep(bytes);
  return found.size();
}

}  // namespace coursekit
