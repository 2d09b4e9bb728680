// The parser and the students' compiler (CXX, or else g++), run in a workspace within limits.
#pragma once

#include <string>
#include <vector>

#include "base/sandbox.h"

namespace coursekit {

// The student's file has this name in the workspace and in every diagnostic.
constexpr const char* kStudentFile = "student.cpp";

// `char` is unsigned on arm64, and a program must mean the same on every machine.
constexpr const char* kSignedChar = "-fsigned-char";

// The line of the first "student.cpp:12" in a tool's output, or 0.
int student_line_in(std::string_view output);

constexpr Limits kCompilerLimits{.cpu_seconds = 10,
                                 .wall_seconds = 180,
                                 .memory = 512 * kMegabyte,
                                 .file_size = 128 * kMegabyte,
                                 .output = 48 * kMegabyte};

// For the environment of a tool or a judge. A page fault is slow in a virtual machine, so it gets
// its memory in large pieces. It also keeps more of the small ones that it has freed.
constexpr const char* kQuickerMalloc =
    "GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=0x800000:"
    "glibc.malloc.mmap_threshold=0x2000000:glibc.malloc.tcache_count=1000";

struct Toolchain {
  fs::path compiler;
  std::string identity;  // changes when the compiler, the parser or the bridge does
  fs::path parser;
  fs::path runtime;
  fs::path confine;  // starts a built program; see injected/confine.cpp
  fs::path bridge;
  std::vector<fs::path> files;  // what a sandbox must show for these to work
  Strings compile_flags;
  Strings link_flags;
};

const Toolchain& toolchain();

// g++, or where that is too old, as on Ubuntu 22.04, the g++-12 or newer that is beside it.
std::string usual_compiler();

// Flags that give the parser the compiler's own C++ headers. By itself it would take those of the
// newest GCC on the machine, which may have none. This runs the compiler.
Strings library_flags();

// Flags that have the linker send some of the library's functions to injected/library.cpp.
Strings wrapping_flags();

// How to run the compiler or the parser. `readable` adds to the toolchain's own files.
Command tool_command(const Workspace& workspace, const Strings& arguments,
                     const fs::path& readable = {});
inline Finished run_tool(const Workspace& workspace, const Strings& arguments,
                         const fs::path& readable = {}) {
  return run(tool_command(workspace, arguments, readable));
}

// A grader keeps every core busy with other students, so work that is done ahead would only cost.
inline bool has_spare_core(const Workspace& workspace) {
  return workspace.isolation() == Isolation::kNone && usable_cores() > 1;
}

}  // namespace coursekit
