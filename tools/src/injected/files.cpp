// A program is given only the assignment's files, made afresh in memory for each call. So it meets
// the same surroundings on a student's machine as in the sandbox. These take the place of the C
// library's functions, which <fstream> uses too.
#include <dlfcn.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <bitset>
#include <cerrno>
#include <cstdio>
#include <string_view>

#include "injected/call.h"

namespace coursekit {
namespace {

constexpr int kMostNotedFiles = 4;

template <class Function>
Function* original(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

int first_file = 0;
std::bitset<kMostFiles> written;

FILE* open_file(const char* name, const char* mode) {
  static int noted = 0;
  const auto real_open = original<decltype(fopen)>("fopen");
  const std::vector<GivenFile>& files = surroundings().files;
  std::string_view path = name != nullptr ? name : "";
  if (path == "/dev/null" || path == "/dev/urandom" || (is_live && !files.empty()))
    return real_open(name, mode);
  while (path.starts_with("./")) path.remove_prefix(2);

  const auto given = std::ranges::find(files, path, &GivenFile::name);
  const size_t at = given - files.begin();
  const bool creates = mode[0] != 'r';
  errno = given == files.end() && !creates ? ENOENT : EACCES;
  if (given == files.end() || (creates && given->exists && !given->writable)) {
    if (noted++ < kMostNotedFiles)
      note(EventKind::kOpensFile, path.substr(0, 200), 0, {}, current_site());
    return nullptr;
  }
  errno = ENOENT;
  if (creates ? !given->writable : !given->exists && !written[at]) return nullptr;
  if (given->writable && (creates || std::string_view(mode).find('+') != std::string_view::npos))
    written.set(at);
  // Opened by this name, it has a position of its own, as a real file would.
  std::array<char, 32> own_name{};
  std::snprintf(own_name.data(), own_name.size(), "/proc/self/fd/%zu", first_file + at);
  return real_open(own_name.data(), mode);
}

// A program that returns or exits may leave files for its globals and the library to finish.
[[gnu::destructor]] void note_files_at_exit() {
  if (request != nullptr && !is_live) note_files();
}

}  // namespace

int make_files(int first) {
  first_file = first;
  int next = first;
  for (const GivenFile& given : surroundings().files) {
    const int file = memfd_create("file", 0);
    if (write(file, given.content.data(), given.content.size()) != std::ssize(given.content) ||
        dup2(file, next++) < 0)
      _exit(1);
    close(file);
  }
  return next - 1;
}

void note_files() {
  if (written.any()) std::fflush(nullptr);
  for (size_t at = 0; at < surroundings().files.size(); ++at) {
    if (!written[at]) continue;
    std::string content(kMostOutput + 1, '\0');
    content.resize(std::max<ssize_t>(
        pread(first_file + static_cast<int>(at), content.data(), content.size(), 0), 0));
    if (content.size() > kMostOutput) end_call(Ending::kFlooded);
    note(EventKind::kWroteFile, surroundings().files[at].name + "\n" + content);
  }
}

}  // namespace coursekit

// By their symbols, since the library's headers may turn the one name into the other.
extern "C" {
FILE* own_fopen(const char* name, const char* mode) asm("fopen");
FILE* own_freopen(const char* name, const char* mode, FILE* file) asm("freopen");
[[gnu::alias("fopen")]] FILE* own_fopen64(const char* name, const char* mode) asm("fopen64");
[[gnu::alias("freopen")]] FILE* own_freopen64(const char* name, const char* mode,
                                              FILE* file) asm("freopen64");

FILE* own_fopen(const char* name, const char* mode) {
  return coursekit::open_file(name, mode);
}

FILE* own_freopen(const char* name, const char* mode, FILE* file) {
  if (file == stdin || file == stdout) coursekit::end_call(coursekit::Ending::kRedirected);
  return file == stderr ? file : coursekit::open_file(name, mode);
}

int fclose(FILE* file) {
  if (file == stdout) coursekit::close_output();
  return file == stdout || file == stdin || file == stderr
             ? 0
             : coursekit::original<decltype(fclose)>("fclose")(file);
}
}
