#include "base/files.h"

#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>
#include <cstring>
#include <fstream>

#include "base/error.h"
#include "base/text.h"

namespace coursekit {
namespace {

// A folder that is not there holds nothing, but one that cannot be read may hold anything.
void require_readable(const fs::path& folder, std::error_code problem) {
  if (problem && problem != std::errc::no_such_file_or_directory &&
      problem != std::errc::not_a_directory)
    fail("{}: this folder cannot be read: {}.", folder.string(), problem.message());
}

}  // namespace

std::string size_text(size_t bytes) {
  return bytes < kMegabyte ? fmt::format("{} KB", bytes / kKilobyte)
                           : fmt::format("{} MB", bytes / kMegabyte);
}

std::string read_file(const fs::path& path, size_t limit) {
  std::error_code problem;
  const fs::file_status status = fs::status(path, problem);
  const std::string name = path.string();
  if (status.type() == fs::file_type::not_found) {
    fail("{}: no such file. Check the name, and the folder that you are in.", name);
  }
  if (problem) fail("{}: cannot be read: {}.", name, problem.message());
  if (fs::is_directory(status)) fail("{}: this is a folder. Name a file instead.", name);
  if (!fs::is_regular_file(status)) fail("{}: not an ordinary file. Name a saved file.", name);
  const size_t size = fs::file_size(path);
  if (size > limit) {
    fail("{}: larger than the limit of {}. Is it the right file?", name, size_text(limit));
  }
  std::ifstream stream(path, std::ios::binary);
  if (!stream) fail("{}: cannot be read: {}.", name, std::strerror(errno));
  std::string bytes(size, '\0');
  stream.read(bytes.data(), static_cast<std::streamsize>(size));
  bytes.resize(stream.gcount());
  return bytes;
}

int64_t modified_at(const fs::path& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0
             ? status.st_mtim.tv_sec * kNanosecondsInASecond + status.st_mtim.tv_nsec
             : 0;
}

void write_file(const fs::path& path, std::string_view content) {
  std::error_code problem;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), problem);
  const fs::path draft = path.parent_path() / fmt::format(".draft-{}", gettid());
  std::ofstream stream(draft, std::ios::binary);
  stream << content;
  stream.close();
  if (!stream) problem.assign(errno, std::generic_category());
  if (stream) fs::rename(draft, path, problem);
  if (problem) {
    unlink(draft.c_str());
    fail("{}: cannot be written: {}.", path.string(), problem.message());
  }
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::error_code problem;
  std::vector<fs::path> entries(fs::directory_iterator(folder, problem), {});
  require_readable(folder, problem);
  ranges::sort(entries);
  return entries;
}

std::vector<fs::path> files_below(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::path& entry : entries_of(folder)) {
    if (fs::is_regular_file(entry)) files.push_back(entry);
    if (fs::is_directory(fs::symlink_status(entry))) append(files, files_below(entry));
  }
  ranges::sort(files);
  return files;
}

std::string digest(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

void Descriptor::reset(int number) {
  if (number_ >= 0) close(number_);
  number_ = number;
}

std::string read_start(const Descriptor& file) {
  std::string text(400, '\0');
  text.resize(std::max<ssize_t>(pread(file.get(), text.data(), text.size(), 0), 0));
  return trim(text);
}

fs::path temporary_folder() {
  const char* chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

Scratch::Scratch(const fs::path& parent) {
  std::string name = fs::absolute(parent / "coursekit-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) {
    fail("cannot make a folder in {}: {}. Set TMPDIR to a folder that exists and has room.",
         parent.string(), std::strerror(errno));
  }
  path_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace coursekit
