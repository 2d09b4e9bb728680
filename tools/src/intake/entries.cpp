#include "intake/entries.h"

#include <archive.h>
#include <archive_entry.h>

#include <atomic>
#include <fstream>
#include <memory>

#include "base/error.h"
#include "base/pattern.h"
#include "base/process.h"
#include "base/source.h"

namespace coursekit {
namespace {

constexpr const char* kIsLink = "it is a link or a special file, which is never followed";

// How much of such a file is worth keeping.
size_t size_limit(const std::string& path) {
  const FileKind kind = kind_of_file(path);
  if (kind == FileKind::kArchive) return kLargestStudentArchive;
  return kind == FileKind::kSource || kind == FileKind::kMaybeSource ? kLargestSource : 0;
}

std::string too_large(size_t limit) {
  return fmt::format("it is larger than {} MB", limit / kMegabyte);
}

void spend(size_t& left, size_t amount, const char* what) {
  if (amount > left) fail("it is over the limit on {}", what);
  left -= amount;
}

const char* problem_of(archive* reader) {
  const char* text = archive_error_string(reader);
  return text != nullptr ? text : "it is damaged";
}

// The declared size may lie, so the bytes are counted as they come.
void keep(archive* reader, const fs::path& scratch, ArchiveLimits& left, FileEntry& entry) {
  static std::atomic<size_t> serial = 0;
  const fs::path file = scratch / std::to_string(serial++);
  const size_t limit = size_limit(entry.path);
  std::ofstream out(file, std::ios::binary);
  std::string block(size_t{64} * 1024, '\0');
  size_t size = 0;
  for (la_ssize_t got = 0; (got = archive_read_data(reader, block.data(), block.size())) != 0;) {
    size += std::max<la_ssize_t>(got, 0);
    if (got < 0 || size > limit) {
      entry.problem =
          got < 0 ? fmt::format("it cannot be unpacked: {}", problem_of(reader)) : too_large(limit);
      return;
    }
    spend(left.bytes, got, "unpacked size");
    out.write(block.data(), got);
  }
  // Not an Error, which would be held against the student's archive.
  if (!out.flush())
    throw std::system_error(errno, std::generic_category(),
                            "cannot unpack into " + scratch.string());
  entry.content = file;
}

// The zip format's names are in the code page of DOS, unless they are in UTF-8.
std::string decode_name(std::string_view bytes) {
  return to_utf8(bytes, "UTF-8") == bytes ? std::string(bytes) : to_utf8(bytes, "IBM437");
}

std::string tidy_path(const char* raw) {
  Strings parts = split(replace_all(decode_name(raw != nullptr ? raw : "unnamed"), "\\", "/"), '/');
  std::erase_if(parts, [](const std::string& part) { return part.empty() || part == "."; });
  return (raw != nullptr && raw[0] == '/' ? "/" : "") + join(parts, "/");
}

}  // namespace

FileKind kind_of_file(const std::string& path) {
  if (search(
          path,
          R"((?i)(^|/)(__MACOSX(/|$)|\.[^./]|#[^/]*#$|thumbs\.db$|desktop\.ini$|CMakeFiles/)|(~|\.bak|\.orig|\.sw.|\.save)$)")) {
    return FileKind::kJunk;
  }
  if (search(path, R"((?i)\.(cpp|cc|cxx|c\+\+|cp|c)$)")) return FileKind::kSource;
  if (search(path, R"((?i)\.(zip|tar|tgz|tar\.(gz|bz2|xz)|7z|rar)$)")) return FileKind::kArchive;
  return search(path, R"((?i)(\.txt|(^|/)[^./]+)$)") ? FileKind::kMaybeSource : FileKind::kOther;
}

std::vector<FileEntry> folder_entries(const fs::path& folder, const fs::path& skipped) {
  std::vector<FileEntry> entries;
  std::error_code unreadable;
  for (fs::recursive_directory_iterator at(folder, fs::directory_options::skip_permission_denied),
       end;
       at != end; ++at) {
    if (!at->is_symlink() && fs::equivalent(at->path(), skipped, unreadable)) {
      at.disable_recursion_pending();
      continue;
    }
    FileEntry& entry = entries.emplace_back();
    entry.path = decode_name(at->path().lexically_relative(folder).string());
    const size_t limit = size_limit(entry.path);
    if (at->is_symlink() || !(at->is_directory() || at->is_regular_file())) {
      entry.problem = kIsLink;
    } else if (at->is_directory()) {
      entry.path += '/';
    } else if (limit > 0 && at->file_size() > limit) {
      entry.problem = too_large(limit);
    } else if (limit > 0) {
      entry.content = at->path();
    }
  }
  ranges::sort(entries, {}, &FileEntry::path);
  return entries;
}

std::vector<FileEntry> archive_entries(const fs::path& path, const fs::path& scratch,
                                       ArchiveLimits& left) {
  const std::unique_ptr<archive, decltype(&archive_read_free)> owner(archive_read_new(),
                                                                     archive_read_free);
  archive* reader = owner.get();
  // Named one by one: "all" would run outside programs, and take any text for a list of files.
  for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar,
                             archive_read_support_format_7zip, archive_read_support_format_rar,
                             archive_read_support_format_rar5, archive_read_support_filter_gzip,
                             archive_read_support_filter_bzip2, archive_read_support_filter_xz}) {
    support(reader);
  }
  if (archive_read_open_filename(reader, path.c_str(), 65536) != ARCHIVE_OK)
    fail("{}", problem_of(reader));

  std::vector<FileEntry> entries;
  archive_entry* header = nullptr;
  for (int status = 0; (status = archive_read_next_header(reader, &header)) != ARCHIVE_EOF;) {
    throw_if_interrupted();
    if (status < ARCHIVE_WARN) fail("{}", problem_of(reader));
    spend(left.entries, 1, "entries");
    FileEntry entry{tidy_path(archive_entry_pathname(header)), {}, ""};
    if (entry.path.empty()) continue;
    // Only a zip can pass over an entry without unpacking it.
    const size_t declared = std::max<la_int64_t>(archive_entry_size(header), 0);
    if (archive_format(reader) != ARCHIVE_FORMAT_ZIP && declared > size_limit(entry.path))
      spend(left.bytes, declared, "unpacked size");

    if (entry.leads_outside()) {
      entry.problem = "its path leads outside the archive";
    } else if (archive_entry_filetype(header) == AE_IFDIR) {
      entry.path += '/';
    } else if (archive_entry_filetype(header) != AE_IFREG ||
               archive_entry_hardlink(header) != nullptr) {
      entry.problem = kIsLink;
    } else if (size_limit(entry.path) > 0) {
      keep(reader, scratch, left, entry);
    }
    entries.push_back(entry);
  }
  return entries;
}

}  // namespace coursekit
