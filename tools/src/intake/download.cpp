#include "intake/download.h"

#include <unistd.h>

#include <set>

#include "base/error.h"
#include "intake/folders.h"
#include "intake/labelled.h"

namespace coursekit {
namespace {

constexpr ArchiveLimits kListingLimits{kDownloadLimits.entries, 512 * kMegabyte};

// No student is to blame for what is wrong with the download itself.
std::vector<FileEntry> unpack(const fs::path& archive, const std::string& name,
                              const fs::path& scratch, ArchiveLimits& left) {
  try {
    std::vector<FileEntry> entries = archive_entries(archive, scratch, left);
    const auto damaged = ranges::find_if(entries, &FileEntry::damaged);
    if (damaged != entries.end()) fail("{}: {}", damaged->path, damaged->problem);
    return entries;
  } catch (const Error& problem) {
    fail(
        "{}: cannot be read as an archive: {}. Download it again, or unpack it yourself and name "
        "the folder.",
        name, problem.what());
  }
}

// Whether an archive that has no system's label may hold a class or a section. One that is `alone`
// is all that there is to grade.
bool wraps_students(const FileEntry& archive, bool alone, const DownloadOrder& order) {
  if (names_a_section(archive.name())) return true;
  if (order.layout == Layout::kSections && !has(archive.path, '/')) return true;
  if (order.layout >= Layout::kPlain && !alone) return false;
  try {
    ArchiveLimits left = kListingLimits;
    const std::vector<FileEntry> inside = archive_entries(archive.content, {}, left);
    return alone || count_labelled(inside) > 1 || may_be_a_class(inside, order.asked);
  } catch (const Error&) {
    return false;  // its student is told
  }
}

// Puts what such archives hold in their place, as if each were a folder.
void open_wrappers(std::vector<FileEntry>& entries, const DownloadOrder& order,
                   const fs::path& scratch, ArchiveLimits& left) {
  std::set<std::string> tried;
  for (int depth = 0; depth < kDeepestNesting; ++depth) {
    const auto programs = ranges::count_if(entries, [](const FileEntry& entry) {
      return kind_of(entry) == FileKind::kSource || kind_of(entry) == FileKind::kArchive;
    });
    std::vector<FileEntry> opened;
    for (FileEntry& entry : entries) {
      if (kind_of(entry) != FileKind::kArchive || entry.content.empty() ||
          count_labelled({entry}) > 0 || !tried.insert(entry.path).second ||
          !wraps_students(entry, programs == 1, order)) {
        opened.push_back(std::move(entry));
        continue;
      }
      for (FileEntry& inner : unpack(entry.content, entry.path, scratch, left)) {
        inner.path = entry.path + "/" + inner.path;
        opened.push_back(std::move(inner));
      }
    }
    entries = std::move(opened);
  }
}

std::vector<FileEntry> entries_in(const DownloadOrder& order, const fs::path& scratch) {
  const fs::path& path = order.path;
  if (!fs::exists(path))
    fail("{}: no such file or folder. Name the download, zipped or unzipped.", path.string());
  const FileEntry itself{
      .path = path.filename(), .content = path, .problem = "", .modified = modified_at(path)};
  if (!fs::is_directory(path) &&
      (kind_of(itself) == FileKind::kSource || count_labelled({itself}) > 0))
    return {itself};
  ArchiveLimits left = kDownloadLimits;
  std::vector<FileEntry> entries = fs::is_directory(path)
                                       ? folder_entries(path, order.skipped)
                                       : unpack(path, path.string(), scratch, left);
  open_wrappers(entries, order, scratch, left);
  ranges::stable_sort(entries, {}, &FileEntry::path);
  return entries;
}

std::string digest_of(const std::vector<FileEntry>& entries) {
  std::string all;
  for (const FileEntry& entry : entries) {
    const bool kept =
        !entry.content.empty() && entry.problem.empty() && access(entry.content.c_str(), R_OK) == 0;
    all += fmt::format("{} {} {}\n", entry.path, entry.modified,
                       kept ? digest(read_file(entry.content, SIZE_MAX)) : "");
  }
  return digest(all);
}

}  // namespace

Download read_download(const DownloadOrder& order, const fs::path& scratch) {
  const std::vector<FileEntry> entries = entries_in(order, scratch);
  std::optional<Download> download = read_labelled(entries, order);
  if (!download) {
    download = read_folders(entries, order);
    if (!order.layout) refuse_folded_labels(*download);
  }
  ranges::stable_sort(download->students, sorts_before,
                      [](const Submission& one) { return one.label.student; });
  download->digest = digest_of(entries);
  return *download;
}

}  // namespace coursekit
