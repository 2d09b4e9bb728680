#include "program/headers.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <future>
#include <map>
#include <set>

#include "base/error.h"
#include "base/joined.h"
#include "base/kit.h"
#include "base/pattern.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

constexpr size_t kMostEntries = 10;  // about 35 MB each, and a student may have a quota
constexpr auto kKeptFor = std::chrono::hours(1);

// The library's headers mean the same in any order, so sorting lets more files share an entry.
std::string leading_includes(std::string_view source) {
  const std::string piece =
      R"(^(?:\s+|//(?:\\\n|[^\n])*|/\*(?s:.*?)\*/|#[ \t]*include[ \t]*<([a-z_]+(?:\.h)?|bits/stdc\+\+\.h)>))";
  std::set<std::string> lines;
  for (const SourceFile& file : split_joined(std::string(source))) {
    std::string_view rest = file.content;
    while (const auto found =
               search(rest, is_joined(source)
                                ? piece + R"(|^#(?:ifndef|pragma|include *")[^\n]*|^#define \w+\n)"
                                : piece)) {
      if (!(*found)[1].empty()) lines.insert(fmt::format("#include <{}>\n", (*found)[1]));
      rest.remove_prefix((*found)[0].size());
    }
  }
  return join({lines.begin(), lines.end()}, "");
}

// Another user's files must never be compiled into this user's programs.
bool make_own_folder(const fs::path& folder) {
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  struct stat status {};
  return stat(folder.c_str(), &status) == 0 && status.st_uid == geteuid() &&
         access(folder.c_str(), W_OK) == 0;
}

// Drops the entries used longest ago. A check that was reading one goes on without it.
void make_room(const fs::path& cache) {
  std::error_code gone;
  std::multimap<fs::file_time_type, fs::path> by_use;
  for (const fs::path& entry : entries_of(cache))
    by_use.emplace(fs::last_write_time(entry, gone), entry);
  size_t left = by_use.size();
  for (const auto& [used, entry] : by_use) {
    if (left-- >= kMostEntries || used < fs::file_time_type::clock::now() - kKeptFor)
      discard({entry, {}, {}});
  }
}

bool build_entry(const Headers& headers, const std::string& includes, Strings compile) {
  const Toolchain& tools = toolchain();
  const fs::path plain = headers.folder / "includes.h";
  write_file(plain, includes);
  write_file(headers.for_compiler, includes + read_file(tools.bridge));
  compile.insert(compile.begin(), tools.compiler);
  compile.insert(compile.end(), {"-x", "c++-header", headers.for_compiler, "-o",
                                 headers.for_compiler.string() + ".gch"});
  const auto succeeds = [](const Strings& arguments) {
    return run({.arguments = arguments,
                .environment = Strings{"PATH=/usr/bin:/bin"},
                .limits = {.wall_seconds = kCompilerLimits.wall_seconds}})
               .status == 0;
  };
  Strings precompile{tools.parser, headers.for_parser, plain};
  append(precompile, headers.parser_flags);
  auto parsed = std::async(std::launch::async, succeeds, precompile);
  if (!succeeds(compile) || !parsed.get()) return false;
  // The sandbox may run as another user.
  fs::permissions(headers.folder, fs::perms::others_exec, fs::perm_options::add);
  for (const fs::path& file : entries_of(headers.folder)) {
    fs::permissions(file, fs::perms::others_read, fs::perm_options::add);
  }
  return true;
}

Headers find_or_build(const std::string& includes, const Strings& flags) {
  const fs::path cache = cache_folder() / "headers";
  if (!make_own_folder(cache_folder()) || !make_own_folder(cache)) return {};
  const fs::path folder = cache / digest(toolchain().identity + includes + join(flags, " "));
  Headers headers{folder, folder / "compiler.h", folder / "parser.pch"};
  // It holds the parser's flags, and is written last, so that a killed build is never used.
  const fs::path ready = folder / "ready";
  if (!fs::exists(ready)) {
    if (!fs::exists(folder)) make_room(cache);
    fs::create_directory(folder);
    const Descriptor lock(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
    if (flock(lock.get(), LOCK_EX) != 0) return {};
    if (!fs::exists(ready)) {  // another check may have held the lock
      headers.parser_flags = library_flags();
      if (!build_entry(headers, includes, flags)) {
        discard(headers);
        return {};
      }
      write_file(ready, join(headers.parser_flags, "\n"));
    }
  }
  headers.parser_flags = lines_of(read_file(ready));
  fs::last_write_time(folder, fs::file_time_type::clock::now());
  return headers;
}

}  // namespace

Strings compile_flags_for(std::string_view source) {
  Strings flags = toolchain().compile_flags;
  // The sanitizer cannot see an index that lies in a container's spare room, or in the next member.
  // These checks make every string slower to compile, so injected/containers.cpp checks those.
  const std::string names =
      "(vector|array|valarray|deque|list|forward_list|stack|queue|priority_queue|optional|string_"
      "view)";
  if (search(source, R"(#\s*include\s*[<"](bits/|)" + names + R"([>"])|\b)" + names +
                         R"(\s*<[^<]|\bstring_view\b)"))
    flags.emplace_back("-D_GLIBCXX_ASSERTIONS");
  return flags;
}

Headers precompiled_headers(std::string_view source) {
  const std::string includes = leading_includes(source);
  if (includes.empty()) return {};
  try {
    return find_or_build(includes, compile_flags_for(source));
  } catch (const std::runtime_error&) {
    return {};  // a full or read-only disk only makes the check slower
  }
}

void discard(const Headers& headers) {
  std::error_code ignored;
  if (headers.folder.empty()) return;
  fs::remove(headers.folder / "ready", ignored);
  fs::remove_all(headers.folder, ignored);
}

}  // namespace coursekit
