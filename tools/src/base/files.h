// Files and folders. Every failure is an Error that names the path.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace coursekit {

namespace fs = std::filesystem;

constexpr size_t kKilobyte = 1024;
constexpr size_t kMegabyte = 1024 * kKilobyte;

constexpr int64_t kNanosecondsInASecond = 1'000'000'000;

// "128 KB", "64 MB".
std::string size_text(size_t bytes);

// The bytes of a regular file of at most `limit` bytes.
std::string read_file(const fs::path& path, size_t limit = 64 * kMegabyte);

// When a file last changed, in nanoseconds since 1970; 0 if that cannot be learned.
int64_t modified_at(const fs::path& path);

// Makes the folders on the way. A reader sees the old content or the new, never a part.
void write_file(const fs::path& path, std::string_view content);

// What a folder holds, sorted; nothing if there is no such folder.
std::vector<fs::path> entries_of(const fs::path& folder);

// Every regular file below a folder, sorted. Links to folders are not followed.
std::vector<fs::path> files_below(const fs::path& folder);

// A name for these bytes: 32 hexadecimal digits.
std::string digest(std::string_view bytes);

// An open file, closed when this goes.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  int get() const { return number_; }
  void reset(int number = -1);

 private:
  int number_;
};

// The first few lines' worth of an open file, trimmed.
std::string read_start(const Descriptor& file);

// TMPDIR, or else /tmp. It may not exist.
fs::path temporary_folder();

// A new private folder, removed when this goes.
class Scratch {
 public:
  explicit Scratch(const fs::path& parent = temporary_folder());
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace coursekit
