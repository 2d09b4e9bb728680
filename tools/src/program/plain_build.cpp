#include "program/plain_build.h"

#include <fmt/format.h>

#include "base/joined.h"
#include "base/pattern.h"
#include "base/source.h"
#include "program/toolchain.h"

namespace coursekit {
namespace {

// So that no name of a student's is one of the kit's, or reads as a flag.
constexpr std::string_view kFolder = "own/";

std::string in_joined_lines(const std::string& output, const std::string& text,
                            const SourceFiles& files) {
  const LineMap map(text);
  Strings names;
  for (const SourceFile& file : files) names.push_back(literal_pattern(file.name));
  const std::string place =
      fmt::format(R"re((?:/[^\s:]*/)?{}(?:\./)?({}):(\d{{1,9}}))re", kFolder, join(names, "|"));
  std::string result;
  for (std::string line : lines_of(output.substr(0, kMegabyte))) {
    while (const auto found = search(line, place))
      replace_matches(
          line, place,
          fmt::format("{}:{}", kStudentFile, map.line_of({std::stoi((*found)[2]), (*found)[1]})),
          false);
    result += line + "\n";
  }
  return result;
}

}  // namespace

Strings plain_flags(const fs::path& compiler) {
  Strings flags{"-std=gnu++17", kSignedChar, "-w", "-fdiagnostics-parseable-fixits"};
  if (!contains(fs::canonical(compiler).filename().string(), "clang"))
    flags.emplace_back("-fdiagnostics-column-unit=byte");
  return flags;
}

Finished compile_alone(const Workspace& workspace, const std::string& text, const Strings& more,
                       const fs::path& readable) {
  Strings arguments{toolchain().compiler};
  append(arguments, plain_flags(toolchain().compiler));
  append(arguments, more);
  const SourceFiles files = split_joined(text);
  for (const SourceFile& file : files) {
    const std::string name = is_joined(text) ? std::string(kFolder) + file.name : kStudentFile;
    workspace.put(name, file.content);
    if (kind_of_file(name) != FileKind::kHeader) append(arguments, {"-x", "c++", name});
  }
  Finished compiled = run_tool(workspace, arguments, readable);
  if (is_joined(text)) compiled.err = in_joined_lines(compiled.err, text, files);
  return compiled;
}

// With -g, the linker names lines.
Finished build_apart(Isolation isolation, const std::string& text) {
  return compile_alone(Workspace(isolation), text,
                       {"-g1", "-gdwarf-4", "-o", "alone", "-Wl,--warn-unresolved-symbols"});
}

}  // namespace coursekit
