#include "base/kit.h"

#include <unistd.h>

#include <cstdlib>

#include "base/error.h"

namespace coursekit {
namespace {

struct Folders {
  fs::path kit;
  fs::path built;
};

const Folders& folders() {
  static const Folders found = []() -> Folders {
    const fs::path installed = own_program().parent_path().parent_path() / "lib/coursekit";
    if (fs::exists(installed)) return {installed, installed};
    const fs::path carried = own_program().parent_path().parent_path();
    if (fs::exists(carried / kNeedsFile)) return {carried.parent_path().parent_path(), carried};
    for (fs::path build = own_program(); build.has_relative_path(); build = build.parent_path()) {
      if (fs::exists(build / "build.ninja"))
        return {fs::weakly_canonical(build / COURSEKIT_SOURCE_FROM_BUILD), build};
    }
    fail(
        "{} is missing. Link to the coursekit program instead of copying it, or install the kit "
        "again.",
        installed.string());
  }();
  return found;
}

}  // namespace

fs::path own_program() {
  static const fs::path program = fs::read_symlink("/proc/self/exe");
  return program;
}

fs::path kit_folder() {
  return folders().kit;
}

fs::path course_folder() {
  const char* other = std::getenv("COURSEKIT_COURSE");
  return other != nullptr && *other != '\0' ? fs::canonical(other) : kit_folder();
}

std::string built_prefix() {
  return course_folder() == kit_folder() ? "" : course_folder().filename().string() + "-";
}

fs::path built_folder() {
  return folders().built;
}

fs::path cache_folder() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  if (cache != nullptr && *cache == '/') return fs::path(cache) / "coursekit";
  if (home != nullptr && *home == '/') return fs::path(home) / ".cache/coursekit";
  return temporary_folder() / fmt::format("coursekit-cache-{}", geteuid());
}

}  // namespace coursekit
