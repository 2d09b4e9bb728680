#include "program/toolchain.h"

#include "base/error.h"
#include "base/kit.h"
#include "base/pattern.h"

namespace coursekit {
namespace {

std::string stamp(const fs::path& file) {
  if (!fs::exists(file)) fail("{} is missing. Build or install the kit again.", file.string());
  return fmt::format("{} {} {}\n", fs::canonical(file).string(), fs::file_size(file),
                     fs::last_write_time(file).time_since_epoch().count());
}

// A link from elsewhere, such as ccache's, would not be seen in the sandbox.
fs::path real_program(const std::string& name) {
  const fs::path found = find_program(name);
  return !found.empty() && fs::canonical(found).filename() == "ccache"
             ? "/usr/bin" / found.filename()
             : found;
}

fs::path find_compiler() {
  const char* chosen = std::getenv("CXX");
  Strings words =
      split(trim(chosen != nullptr && *chosen != '\0' ? chosen : usual_compiler()), ' ');
  if (words.size() > 1 && words[0].ends_with("ccache")) words.erase(words.begin());
  const std::string name = join(words, " ");
  fs::path found = real_program(name);
  if (found.empty()) {
    fail("cannot find the compiler `{}`. Install g++, or set CXX to g++ or clang++.", name);
  }
  return found;
}

Toolchain find_toolchain() {
  Toolchain tools;
  tools.compiler = find_compiler();
  tools.parser = built_folder() / "tools/coursekit-parser";
  tools.runtime = built_folder() / "tools/libcoursekit-runtime.so";
  tools.confine = built_folder() / "tools/coursekit-confine";
  tools.bridge = built_folder() / "tools/bridge.h";
  tools.files = {tools.parser, tools.runtime, tools.bridge};
  if (tools.compiler.parent_path() != "/usr/bin" && tools.compiler.parent_path() != "/bin") {
    tools.files.push_back(tools.compiler);
  }

  // The pattern makes an uninitialised variable give the same verdict every time.
  tools.compile_flags = {"-std=gnu++17", kSignedChar, "-O0", "-gdwarf-4",
                         "-g1",  // only lines; it comes second, since -gdwarf raises the level
                         "-w", "-pipe", "-fno-pie", "-fomit-frame-pointer",
                         "-fsanitize=address,undefined",
                         // They are costly. ASan or a crash still stops the use of a wild address.
                         "-fno-sanitize=alignment,pointer-overflow", "-fno-sanitize-recover=all",
                         "-ftrivial-auto-var-init=pattern", "-fvisibility=hidden"};
  const bool is_gcc = !contains(fs::canonical(tools.compiler).filename().string(), "clang");
  // The same checks, as calls rather than inline code, compile faster.
  if (is_gcc)
    tools.compile_flags.emplace_back("--param=asan-instrumentation-with-call-threshold=0");
  // Without PIE, addr2line can read a crash's addresses as they are.
  tools.link_flags = {"-no-pie", tools.runtime, "-Wl,--no-demangle",        "-Xlinker",
                      "-rpath",  "-Xlinker",    tools.runtime.parent_path()};
  append(tools.link_flags, wrapping_flags());
  tools.link_flags.emplace_back("-Wl,--wrap=main");  // the adapter's
  tools.link_flags.emplace_back("-Wl,--build-id=none");
  if (is_gcc) tools.link_flags.emplace_back("-fno-use-linker-plugin");  // it reads each input twice
  if (fs::exists("/usr/bin/ld.gold")) tools.link_flags.emplace_back("-fuse-ld=gold");
  tools.identity = digest(stamp(tools.compiler) + stamp(tools.parser) + read_file(tools.bridge) +
                          join(tools.compile_flags, " "));
  return tools;
}

}  // namespace

std::string usual_compiler() {
  constexpr int kOldest = 12;
  constexpr int kNewestSought = 30;
  // Where g++ is one of several, it is a link to a name that ends in its version.
  const fs::path plain = real_program("g++");
  if (!plain.empty() && !search(fs::canonical(plain).string(), R"(g\+\+-(\d|1[01])$)"))
    return "g++";
  for (int version = kOldest; version <= kNewestSought; ++version) {
    if (std::string name = fmt::format("g++-{}", version); !find_program(name).empty()) return name;
  }
  return "g++";
}

Strings library_flags() {
  const Finished asked =
      run({.arguments = {toolchain().compiler, "-E", "-v", "-x", "c++", "/dev/null"},
           .environment = Strings{"PATH=/usr/bin:/bin", "LC_ALL=C"},
           .limits = {.wall_seconds = kCompilerLimits.wall_seconds}});
  Strings flags;
  for (const std::string& line : lines_of(asked.err)) {
    if (const auto folder = search(line, R"(^ (/\S*/c\+\+(?:/\S*)?)$)"))
      append(flags, {"-isystem", (*folder)[1]});
  }
  if (!flags.empty()) flags.emplace_back("-nostdinc++");
  return flags;
}

Strings wrapping_flags() {
  Strings flags;
  for (const std::string name : {"system",
                                 "sleep",
                                 "usleep",
                                 "nanosleep",
                                 "clock_nanosleep",
                                 "time",
                                 "clock",
                                 "clock_gettime",
                                 "timespec_get",
                                 "gettimeofday",
                                 "srand",
                                 "_ZNSt6chrono3_V212steady_clock3nowEv",
                                 "_ZNSt8ios_base15sync_with_stdioEb",
                                 "_ZNSt6chrono3_V212system_clock3nowEv",
                                 "_ZNSt13random_device9_M_getvalEv",
                                 "_ZSt21__glibcxx_assert_failPKciS0_S0_",
                                 "__isoc99_scanf",
                                 "__isoc23_scanf",
                                 "_ZNSirsERi",
                                 "_ZNSirsERl",
                                 "_ZNSirsERf",
                                 "_ZNSirsERd",
                                 "_Znam",
                                 "_ZdaPv",
                                 "_ZdaPvm"})
    flags.push_back("-Wl,--wrap=" + name);
  for (const char* constness : {"", "K"}) {
    for (const char* method : {"ixEm", "4backEv"}) {
      flags.push_back(
          fmt::format("-Wl,--wrap=_ZN{}St7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE{}",
                      constness, method));
    }
  }
  return flags;
}

int student_line_in(std::string_view output) {
  const auto found = search(output, fmt::format(R"({}:(\d{{1,9}}))", kStudentFile));
  return found ? std::stoi((*found)[1]) : 0;
}

const Toolchain& toolchain() {
  static const Toolchain tools = find_toolchain();
  return tools;
}

Command tool_command(const Workspace& workspace, const Strings& arguments,
                     const fs::path& readable) {
  std::vector<fs::path> files = toolchain().files;
  if (!readable.empty()) files.push_back(readable);
  const Command command{
      .arguments = arguments, .environment = Strings{kQuickerMalloc}, .limits = kCompilerLimits};
  return workspace.confine(command, files, true);
}

}  // namespace coursekit
