// A program is given no files, so that it meets the same surroundings on a student's machine as in
// the sandbox. These take the place of the C library's, which <fstream> uses too.
#include <dlfcn.h>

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

FILE* open_file(const char* name, const char* mode) {
  static int noted = 0;
  const std::string_view path = name != nullptr ? name : "";
  if (path == "/dev/null" || path == "/dev/urandom")
    return original<decltype(fopen)>("fopen")(name, mode);
  if (noted++ < kMostNotedFiles)
    note(EventKind::kOpensFile, path.substr(0, 200), 0, {}, current_site());
  errno = EACCES;
  return nullptr;
}

}  // namespace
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
