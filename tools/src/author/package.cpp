#include "author/package.h"

#include <ctime>
#include <map>
#include <memory>

#include "assignment/assignment.h"
#include "base/archive.h"
#include "base/error.h"
#include "base/kit.h"
#include "base/pattern.h"
#include "base/source.h"

namespace coursekit {
namespace {

using Contents = std::map<std::string, std::string>;  // by path

// What builds the tools, and nothing of the kit's own tests, whose fixtures are whole programs.
constexpr const char* kKitFiles =
    R"(^(meson\.build|meson_options\.txt|README\.md|(starter|tests)/meson\.build|)"
    R"(handouts/(students|tas|instructors|faults|lessons/[\w-]+)\.md|tests/support/[\w-]+(\.h|\.cpp)?|)"
    R"(tools/(coursekit|README\.md|meson\.build|setup/[\w.-]+\.(sh|txt)|)"
    R"(pages/\w+\.(html|css|js)|src/\w+/\w+\.(h|cpp|inc|map|build)))$)";

void add(Contents& contents, const fs::path& file) {
  contents[file.lexically_relative(kit_folder())] = read_file(file);
}

// A starter that somebody has filled in to try it is the likeliest way to give the answers away.
void refuse_leaks(const Contents& contents, const AssignmentFiles& files) {
  if (!fs::exists(files.solution)) return;
  Strings telling;
  for (const std::string& line : lines_of(read_source(files.solution))) {
    if (line.starts_with(' ') && trim(line).size() > 25) telling.push_back(trim(line));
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

Contents kit_contents(const Strings& assignments) {
  if (!fs::exists(kit_folder() / "tools/src"))
    fail("an installed kit cannot be packaged. Run `package` in the repository.");
  Contents contents;
  std::vector<fs::path> files = entries_of(kit_folder());
  for (const char* folder : {"handouts", "starter", "tests", "tools"})
    append(files, files_below(kit_folder() / folder));
  for (const fs::path& file : files) {
    if (search(file.lexically_relative(kit_folder()).string(), kKitFiles)) add(contents, file);
  }
  for (const std::string& name : assignments) {
    const Manifest manifest = load_assignment(name).manifest;
    const AssignmentFiles own = files_of(name);
    for (const fs::path& file : {own.manifest, own.starter, own.handout}) add(contents, file);
    for (const fs::path& file : files_below(own.earlier_starters)) add(contents, file);
    contents["solutions" / own.stand_ins.filename()] = read_file(own.stand_ins);
    if (fs::exists(own.tests / "cases.cpp")) add(contents, own.tests / "cases.cpp");
    for (const Role& role : manifest.roles) add(contents, recordings_file(manifest, role));
    for (const Game& game : manifest.games) {
      for (size_t run = 0; run < game.runs.size(); ++run)
        add(contents, transcript_file(manifest, game, run));
    }
  }
  for (const std::string& name : assignments) refuse_leaks(contents, files_of(name));
  return contents;
}

void write_archive(const Contents& contents, Packing packing, const fs::path& out) {
  ArchiveWriter writer(packing);
  for (const auto& [path, bytes] : contents)
    writer.add(path, bytes, bytes.starts_with("#!") || bytes.starts_with("\177ELF"));
  write_file(out, writer.finish());
}

Contents inside(const std::string& folder, const Contents& contents) {
  Contents moved;
  for (const auto& [path, bytes] : contents) moved[fs::path(folder) / path] = bytes;
  return moved;
}

}  // namespace

void package_for_students(const Strings& assignments, const fs::path& out) {
  Contents contents = kit_contents(assignments);
  for (const std::string& name : assignments) {
    const fs::path binary = files_of(name).solution_binary;
    contents["solutions" / binary.filename()] = read_file(binary);
  }
  write_archive(inside("coursekit", contents), Packing::kTarGz, out);
}

void package_for_gradescope(const std::string& assignment, const fs::path& out) {
  Contents contents = inside("kit", kit_contents({assignment}));
  for (const char* script : {"setup.sh", "run_autograder"}) {
    contents[script] = read_file(kit_folder() / "tools/gradescope" / script);
  }
  contents["assignment"] = assignment + "\n";
  write_archive(contents, Packing::kZip, out);
}

}  // namespace coursekit
