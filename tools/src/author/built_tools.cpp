#include "author/built_tools.h"

#include <set>

#include "assignment/assignment.h"
#include "base/kit.h"
#include "base/pattern.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

std::string output_of(const Strings& arguments) {
  return find_program(arguments.front()).empty() ? "" : run({.arguments = arguments}).out;
}

// A line for each library that the programs load: its Debian package, and its path.
std::string needs_of(const std::vector<fs::path>& programs) {
  Strings list{"ldd"};
  list.insert(list.end(), programs.begin(), programs.end());
  Strings owners{"dpkg-query", "--search"};
  for (const std::string& line : lines_of(output_of(list))) {
    // dpkg may know a file under /lib or under /usr/lib.
    if (const auto library = search(line, R"(=> \S*(/[^/ ]+/[^/ ]+) )"))
      owners.push_back("*" + (*library)[1]);
    // The parser also reads the few headers that come with libclang.
    if (const auto clang = search(line, R"(libclang-(\d+))"))
      owners.push_back(fmt::format("/usr/lib/llvm-{}/lib/clang/*/include/stddef.h", (*clang)[1]));
  }
  std::set<std::string> needs;
  for (const std::string& line : lines_of(output_of(owners))) {
    if (const auto owner = search(line, R"(^([a-z0-9+.-]+)(?::\w+)?: (/\S+)$)"))
      needs.insert((*owner)[1] + " " + (*owner)[2] + "\n");
  }
  return join({needs.begin(), needs.end()}, "");
}

}  // namespace

Contents built_tools_for(const Contents& packaged) {
  const Toolchain& tools = toolchain();
  std::vector<fs::path> programs{built_folder() / "tools/coursekit", tools.parser, tools.confine,
                                 tools.runtime};
  Contents built{{"tools/bridge.h", read_file(tools.bridge)}};
  for (const fs::path& program : programs)
    built["tools" / program.filename()] = read_file(program, SIZE_MAX);
  const std::string folder = "built/" + digest(built["tools/coursekit"]).substr(0, 12) + "/";
  for (const auto& [path, text] : packaged) {
    const auto cases = search(path, R"(^tests/([^/]+)/cases\.cpp$)");
    if (!cases) continue;
    const std::string& name = (*cases)[1];
    programs.push_back(files_of(name).cases);
    built["tests/" + name + "-cases.so"] = read_file(programs.back(), SIZE_MAX);
    built["tests/" + name + "-cases.cpp"] = text;  // to tell whether the module is out of date
  }
  built[kNeedsFile] = needs_of(programs);
  built["system"] = own_system() + " " + output_of({"uname", "-m"});
  Contents moved;
  for (auto& [path, bytes] : built) moved[folder + path] = std::move(bytes);
  return moved;
}

std::string own_system() {
  return output_of({"sh", "-c", R"(. /etc/os-release && printf %s "$ID:$VERSION_ID")"});
}

}  // namespace coursekit
