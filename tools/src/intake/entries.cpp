#include "intake/entries.h"

#include <archive.h>
#include <archive_entry.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <fstream>
#include <memory>
#include <set>

#include "base/error.h"
#include "base/pattern.h"
#include "base/process.h"
#include "base/source.h"

namespace coursekit {
namespace {

constexpr size_t kBlockSize = size_t{64} * 1024;
constexpr const char* kIsLink = "it is a link or a special file, which is never followed";

// How much of such a file is worth keeping.
size_t size_limit(const FileEntry& entry) {
  const FileKind kind = kind_of(entry);
  if (kind == FileKind::kArchive) return kLargestStudentArchive;
  return kind == FileKind::kSource || kind == FileKind::kHeader || kind == FileKind::kMaybeSource
             ? kLargestSource
             : 0;
}

std::string too_large(size_t limit) {
  return fmt::format("it is larger than {}", size_text(limit));
}

void spend(size_t& left, size_t amount, const char* what) {
  if (amount > left) fail("it is over the limit on {}", what);
  left -= amount;
}

const char* problem_of(archive* reader) {
  const char* text = archive_error_string(reader);
  return text != nullptr ? text : "it is damaged";
}

// Some documents are zips too, and their names say so.
bool begins_an_archive(const std::string& path, std::string_view start) {
  const FileKind kind = kind_of_file(path);
  if (kind == FileKind::kJunk || kind == FileKind::kSource ||
      search(path, R"((?i)\.(docx|xlsx|pptx|od[tsp]|pages|jar|epub)$)"))
    return false;
  constexpr size_t kTarMarkAt = 257;
  const auto begins = [&](std::string_view mark) { return start.starts_with(mark); };
  return ranges::any_of(
             std::array{"PK\x03\x04", "\x1F\x8B", "BZh", "\3757zXZ", "7z\xBC\xAF", "Rar!"},
             begins) ||
         start.substr(std::min(start.size(), kTarMarkAt)).starts_with("ustar");
}

void look_at_start(FileEntry& entry, std::string_view start) {
  entry.packed = begins_an_archive(entry.path, start);
  entry.is_code = kind_of_file(entry.path) == FileKind::kMaybeSource && contains(start, "#include");
}

// The declared size may lie, so the bytes are counted as they come.
void keep(archive* reader, const fs::path& scratch, ArchiveLimits& left, FileEntry& entry) {
  static std::atomic<size_t> serial = 0;
  std::string block(kBlockSize, '\0');
  la_ssize_t got = archive_read_data(reader, block.data(), block.size());
  if (got > 0) look_at_start(entry, std::string_view(block).substr(0, got));
  const size_t limit = size_limit(entry);
  if (limit == 0 && got >= 0) return;
  const fs::path file = scratch / std::to_string(serial++);
  std::ofstream out(file, std::ios::binary);
  for (size_t size = 0; got != 0; got = archive_read_data(reader, block.data(), block.size())) {
    size += std::max<la_ssize_t>(got, 0);
    if (got < 0 || size > limit) {
      entry.damaged = got < 0;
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

std::string bytes_at(const fs::path& file, int64_t from, size_t count) {
  std::ifstream stream(file, std::ios::binary);
  std::string bytes(count, '\0');
  stream.seekg(from).read(bytes.data(), std::ssize(bytes));
  bytes.resize(stream.gcount());
  return bytes;
}

// libarchive withholds a zip's name that claims to be UTF-8 and is not. It is in the header that
// ends where the reader now stands.
std::string withheld_name(archive* reader, const fs::path& zip) {
  constexpr int64_t kLongestHeader = 4096;
  constexpr size_t kFixedPart = 30;
  const int64_t end = archive_filter_bytes(reader, 0);
  const std::string bytes =
      bytes_at(zip, std::max<int64_t>(end - kLongestHeader, 0), std::min(end, kLongestHeader));
  const size_t header = bytes.rfind("PK\x03\x04");
  if (header == std::string::npos || header + kFixedPart > bytes.size())
    fail("an entry has no name that can be read");
  const auto byte = [&](size_t at) { return static_cast<unsigned char>(bytes[header + at]); };
  return bytes.substr(header + kFixedPart, byte(26) + 256 * byte(27));
}

// The outermost folder of junk on the path, or else the path.
std::string up_to_junk(const std::string& path) {
  for (size_t end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1)) {
    if (kind_of_file(path.substr(0, end + 1)) == FileKind::kJunk) return path.substr(0, end);
  }
  return path;
}

// The zip format's names are in the code page of DOS, unless they are in UTF-8.
std::string decode_name(std::string_view bytes) {
  return to_utf8(bytes, "UTF-8") == bytes ? std::string(bytes) : to_utf8(bytes, "IBM437");
}

std::string tidy_path(const std::string& raw) {
  Strings parts = split(replace_all(decode_name(raw), "\\", "/"), '/');
  std::erase_if(parts, [](const std::string& part) { return part.empty() || part == "."; });
  return (raw.starts_with('/') ? "/" : "") + join(parts, "/");
}

}  // namespace

FileKind kind_of(const FileEntry& entry) {
  if (entry.packed) return FileKind::kArchive;
  return entry.is_code ? FileKind::kSource : kind_of_file(entry.path);
}

std::vector<FileEntry> folder_entries(const fs::path& folder, const fs::path& skipped) {
  std::vector<FileEntry> entries;
  std::error_code unreadable;
  const auto require_readable = [](const fs::path& path) {
    if (access(path.c_str(), R_OK | X_OK) != 0)
      fail("{}: this folder cannot be read. Make it readable, or move it away.", path.string());
  };
  require_readable(folder);
  for (fs::recursive_directory_iterator at(folder), end; at != end; ++at) {
    if (!at->is_symlink() && fs::equivalent(at->path(), skipped, unreadable)) {
      at.disable_recursion_pending();
      continue;
    }
    FileEntry& entry = entries.emplace_back();
    entry.path = decode_name(at->path().lexically_relative(folder).string());
    if (at->is_symlink() || !(at->is_directory() || at->is_regular_file())) {
      entry.problem = kIsLink;
    } else if (kind_of_file(entry.path) == FileKind::kJunk) {
      at.disable_recursion_pending();
    } else if (at->is_directory()) {
      require_readable(at->path());
      entry.path += '/';
    } else {
      look_at_start(entry, bytes_at(at->path(), 0, kBlockSize));
      const size_t limit = size_limit(entry);
      entry.modified = modified_at(at->path());
      if (limit > 0) entry.content = at->path();
      if (limit > 0 && at->file_size() > limit) entry.problem = too_large(limit);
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
  std::set<std::string> junk_seen;
  ArchiveLimits left_for_junk{kDownloadLimits.entries, 1024 * kMegabyte};
  archive_entry* header = nullptr;
  for (int status = 0; (status = archive_read_next_header(reader, &header)) != ARCHIVE_EOF;) {
    throw_if_interrupted();
    if (status < ARCHIVE_WARN) fail("{}", problem_of(reader));
    const char* name = archive_entry_pathname(header);
    FileEntry entry{tidy_path(name != nullptr ? name : withheld_name(reader, path)), {}, ""};
    entry.modified =
        std::clamp<int64_t>(archive_entry_mtime(header), 0, UINT32_MAX) * kNanosecondsInASecond;
    const bool junk = kind_of_file(entry.path) == FileKind::kJunk;
    ArchiveLimits& account = junk ? left_for_junk : left;
    spend(account.entries, 1, "entries");
    // Only a zip can pass over an entry without unpacking it.
    const size_t declared = std::max<la_int64_t>(archive_entry_size(header), 0);
    if (archive_format(reader) != ARCHIVE_FORMAT_ZIP &&
        (scratch.empty() || declared > size_limit(entry)))
      spend(account.bytes, declared, "unpacked size");
    if (junk && junk_seen.insert(up_to_junk(entry.path)).second)
      entries.push_back({up_to_junk(entry.path), {}, ""});
    if (junk || entry.path.empty()) continue;

    if (entry.leads_outside()) {
      entry.problem = "its path leads outside the archive";
    } else if (archive_entry_filetype(header) == AE_IFDIR) {
      entry.path += '/';
    } else if (archive_entry_filetype(header) != AE_IFREG ||
               archive_entry_hardlink(header) != nullptr) {
      entry.problem = kIsLink;
    } else if (!scratch.empty()) {
      keep(reader, scratch, left, entry);
    }
    entries.push_back(entry);
  }
  return entries;
}

}  // namespace coursekit
