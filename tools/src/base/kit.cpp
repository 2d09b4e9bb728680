#include "base/kit.h"

#include <unistd.h>

#include <cstdlib>

#include "base/error.h"

namespace coursekit {
namespace {

fs::path prefix() {
  return own_program().parent_path().parent_path();
}

bool is_installed() {
  return !fs::exists(prefix() / "build.ninja");
}

}  // namespace

fs::path own_program() {
  static const fs::path program = fs::read_symlink("/proc/self/exe");
  return program;
}

fs::path kit_folder() {
  if (is_installed()) return built_folder();
  return fs::weakly_canonical(prefix() / COURSEKIT_SOURCE_FROM_BUILD);
}

fs::path built_folder() {
  return is_installed() ? prefix() / "lib/coursekit" : prefix();
}

fs::path cache_folder() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  if (cache != nullptr && *cache == '/') return fs::path(cache) / "coursekit";
  if (home != nullptr && *home == '/') return fs::path(home) / ".cache/coursekit";
  return fs::temp_directory_path() / fmt::format("coursekit-cache-{}", geteuid());
}

}  // namespace coursekit
