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
#include <cstring>
#include <string_view>

#include "injected/call.h"
#include "injected/confine.h"

namespace coursekit {
namespace {

constexpr int kMostNotedFiles = 4;

template <class Function>
Function* original(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

int first_file = 0;
std::bitset<kMostFiles> written;

// Has the opener open this name, or this file again. It answers as `open` does.
int open_to_write(const char* name, int flags, int again = -1) {
  Parcel parcel;
  parcel.opening = {.asker = getpid(), .flags = flags};
  parcel.file = again;
  std::snprintf(parcel.opening.name.data(), parcel.opening.name.size(), "%s", name);
  if (!parcel.send(kOpener)) return -1;
  for (; parcel.receive(kOpener); close(parcel.file)) {
    if (parcel.opening.asker != getpid()) continue;
    if (parcel.file < 0) errno = parcel.opening.problem;
    return parcel.file;
  }
  return -1;
}

// As the library's `fopen`. `again` is the descriptor that the name stands for, if it is one's own.
FILE* open_stream(const char* name, const char* mode, int again = -1) {
  const bool both = std::strchr(mode, '+') != nullptr;
  if (mode[0] != 'w' && mode[0] != 'a' && (mode[0] != 'r' || !both))
    return original<decltype(fopen)>("fopen")(name, mode);
  int flags = both ? O_RDWR : O_WRONLY;
  if (mode[0] != 'r') flags |= O_CREAT | (mode[0] == 'a' ? O_APPEND : O_TRUNC);
  if (std::strchr(mode, 'x') != nullptr) flags |= O_EXCL;
  const int file = open_to_write(name, flags, again);
  if (file < 0) return nullptr;
  if (mode[0] == 'a' && !both) lseek(file, 0, SEEK_END);
  return fdopen(file, mode);
}

bool is_debugged() {
  return journal == nullptr;
}

FILE* open_file(const char* name, const char* mode) {
  if (name == nullptr) name = "";
  if (is_debugged() || is_harmless_device(name) || (is_live && !surroundings().files.empty()))
    return open_stream(name, mode);
  const std::vector<GivenFile>& files = surroundings().files;
  std::string_view path = name;
  while (path.starts_with("./")) path.remove_prefix(2);

  const auto given = std::ranges::find(files, path, &GivenFile::name);
  const size_t at = given - files.begin();
  const bool creates = mode[0] != 'r';
  errno = given == files.end() && !creates ? ENOENT : EACCES;
  if (given == files.end() || (creates && given->exists && !given->writable)) {
    if (run_state.files_noted++ < kMostNotedFiles)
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
  return open_stream(own_name.data(), mode, first_file + static_cast<int>(at));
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
int own_open(const char* name, int flags, ...) asm("open");
[[gnu::alias("open")]] int own_open64(const char* name, int flags, ...) asm("open64");

int own_open(const char* name, int flags, ...) {
  return (flags & coursekit::kWritingFlags) != 0 ? coursekit::open_to_write(name, flags)
                                                 : openat(AT_FDCWD, name, flags);
}

FILE* own_fopen(const char* name, const char* mode) {
  return coursekit::open_file(name, mode);
}

FILE* own_freopen(const char* name, const char* mode, FILE* file) {
  if (file == stdin || file == stdout) {
    if (!coursekit::is_debugged()) coursekit::end_call(coursekit::Ending::kRedirected);
    FILE* opened = coursekit::open_file(name, mode);
    return opened != nullptr && dup2(fileno(opened), fileno(file)) >= 0 ? file : nullptr;
  }
  return file == stderr ? file : coursekit::open_file(name, mode);
}

int fclose(FILE* file) {
  if (file == stdout && !coursekit::is_debugged()) coursekit::close_output();
  return file == stdout || file == stdin || file == stderr
             ? 0
             : coursekit::original<decltype(fclose)>("fclose")(file);
}
}
