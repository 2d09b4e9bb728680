#include "author/package.h"

#include <sys/stat.h>

#include <ctime>
#include <map>
#include <memory>

#include "assignment/assignment.h"
#include "author/agreement.h"
#include "author/built_tools.h"
#include "author/contents.h"
#include "base/error.h"
#include "base/kit.h"
#include "base/pattern.h"
#include "base/source.h"
#include "intake/archive.h"

namespace coursekit {
namespace {

// What builds the tools, and nothing of the kit's own tests, whose fixtures are whole programs.
constexpr const char* kKitFiles =
    R"(^(meson\.build|meson_options\.txt|(starter|tests)/meson\.build|)"
    R"(handouts/(students|tas|instructors|reference|faults|changelog|lessons/[\w-]+)\.md|tests/support/[\w-]+(\.h|\.cpp)?|)"
    R"(tools/(coursekit|README\.md|meson\.build|setup/([\w.-]+\.(sh|txt|json)|Dockerfile)|)"
    R"(pages/\w+\.(html|css|js)|src/(\w+/)+\w+\.(h|cpp|inc|map|build)))$)";

// A starter that somebody has filled in to try it is the likeliest way to give the answers away. It
// may share much with the solution, so it is judged, as `verify` judges it.
void refuse_leaks(const Contents& contents, const std::string& name) {
  const AssignmentFiles files = files_of(name);
  for (const std::string& part : parts_of(name)) refuse_leaks(contents, part);
  if (!fs::exists(files.solution)) return;
  const Assignment assignment = load_assignment(name);
  if (const Strings problems = starter_problems(assignment); !problems.empty())
    fail(
        "{} holds much of the solution, or is broken, so nothing was packaged: {} Restore that "
        "file.",
        files.starter.lexically_relative(course_folder()).string(), problems.front());
  Strings telling;
  for (const std::string& line : lines_of(read_program(files.solution, true))) {
    if (line.starts_with(' ') && trim(line).size() > 25 &&
        !contains(assignment.starter, trim(line)))
      telling.push_back(trim(line));
  }
  for (const auto& [path, bytes] : contents) {
    const std::string& text = bytes;
    const size_t found =
        ranges::count_if(telling, [&](const std::string& line) { return contains(text, line); });
    if (found > 3 && found * 4 > telling.size()) {
      fail("{} holds much of the solution, so nothing was packaged. Restore that file.", path);
    }
  }
}

Contents kit_contents(const Strings& assignments, bool with_hidden) {
  if (!fs::exists(kit_folder() / "tools/src"))
    fail("an installed kit cannot be packaged. Run `package` in the repository.");
  Contents contents;
  std::vector<fs::path> files = entries_of(kit_folder());
  for (const char* folder : {"handouts", "starter", "tests", "tools"})
    append(files, files_below(kit_folder() / folder));
  for (const fs::path& file : files) {
    const std::string path = file.lexically_relative(kit_folder());
    if (search(path, kKitFiles)) contents[path] = read_file(file);
  }
  for (const std::string& name : assignments)
    contents.merge(assignment_contents(name, with_hidden));
  for (const std::string& name : assignments) refuse_leaks(contents, name);
  return contents;
}

bool is_program(const std::string& bytes) {
  return bytes.starts_with("#!") || bytes.starts_with("\177ELF");
}

void write_archive(const Contents& contents, Packing packing, const fs::path& out) {
  ArchiveWriter writer(packing);
  for (const auto& [path, bytes] : contents) writer.add(path, bytes, is_program(bytes));
  write_file(out, writer.finish());
}

Contents inside(const std::string& folder, const Contents& contents) {
  Contents moved;
  for (const auto& [path, bytes] : contents) moved[fs::path(folder) / path] = bytes;
  return moved;
}

}  // namespace

void package_for_students(const Strings& assignments, const fs::path& out) {
  Contents contents = kit_contents(assignments, false);
  contents["README.md"] = read_file(kit_folder() / "tools/setup/student-readme.txt");
  contents.merge(built_tools_for(contents));
  contents[".devcontainer/devcontainer.json"] =
      read_file(kit_folder() / "tools/setup/devcontainer.json");
  // In a container of this machine's system, the built tools work as they are.
  const std::string system = own_system();
  contents[".devcontainer/Dockerfile"] =
      replace_all(read_file(kit_folder() / "tools/setup/Dockerfile"), "debian:12",
                  search(system, R"(^(debian|ubuntu):[\d.]+$)") ? system : "debian:12");
  // By this the launcher tells a new package from what is left of the one that it was unpacked
  // over.
  std::string& listing = contents["tools/setup/packaged"];
  for (const auto& file : contents) listing += file.first + "\n";
  write_archive(inside("coursekit", contents), Packing::kTarGz, out);
}

void install_assignments(const Strings& assignments, const fs::path& prefix, bool with_hidden) {
  umask(S_IWGRP | S_IWOTH);  // for every user, as Meson installs the rest
  const fs::path kit = prefix / "lib/coursekit";
  for (const std::string& name : assignments) {
    const AssignmentFiles files = files_of(name);
    Contents contents = assignment_contents(name, with_hidden);
    refuse_leaks(contents, name);
    if (fs::exists(files.cases)) contents["tests/" + name + "-cases.so"] = read_file(files.cases);
    // What an earlier installation showed may be hidden now.
    fs::remove_all(kit / "tests" / name);
    fs::remove(kit / "tests" / (name + "-hidden-cases.so"));
    if (with_hidden && fs::exists(files.hidden_cases))
      contents["tests/" + name + "-hidden-cases.so"] = read_file(files.hidden_cases);
    if (fs::exists(files.test_program))
      contents["../../bin/" + name + "_test"] = read_file(files.test_program);
    for (const auto& [path, bytes] : contents) {
      const fs::path file = (kit / path).lexically_normal();
      write_file(file, bytes);
      fs::permissions(file, static_cast<fs::perms>(is_program(bytes) ? 0755 : 0644));
    }
  }
}

void package_for_gradescope(const std::string& assignment, const fs::path& out) {
  Contents contents = inside("kit", kit_contents({assignment}, true));
  for (const char* script : {"setup.sh", "run_autograder"}) {
    contents[script] = read_file(kit_folder() / "tools/gradescope" / script);
  }
  contents["assignment"] = assignment + "\n";
  write_archive(contents, Packing::kZip, out);
}

}  // namespace coursekit
