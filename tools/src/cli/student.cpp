#include <unistd.h>

#include <cstring>

#include "base/error.h"
#include "base/kit.h"
#include "base/source.h"
#include "cli/commands.h"
#include "judge/judge.h"
#include "render/formats.h"

namespace coursekit {
namespace {

// A students' package brings a binary from the instructor's machine, which this one may not run.
std::string why_it_cannot_run(const fs::path& binary) {
  if (access(binary.c_str(), X_OK) != 0) return "it is missing, or not executable";
  const Scratch elsewhere;  // it may write files
  const Finished trial = run({.arguments = {binary},
                              .folder = elsewhere.path(),
                              .limits = {.cpu_seconds = 1, .wall_seconds = 10, .output = 400}});
  if (trial.status == 126 || trial.status == 127 || contains(trial.err, "' not found")) {
    return "it was built for another kind of machine";
  }
  return "";
}

// Never overwrites, not even through a link that leads nowhere.
void place(const fs::path& file, const std::string& content, const char* what,
           bool executable = false) {
  const bool taken = fs::exists(fs::symlink_status(file));
  if (!taken) write_file(file, content);
  if (!taken && executable) fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add);
  print(printable(fmt::format("{} {}: {}\n", taken ? "Kept" : "Made", file.string(),
                              taken ? "it was there already" : what)));
}

}  // namespace

std::string editions_text() {
  std::string text;
  for (const std::string& name : assignment_names()) {
    std::string state = "its tests cannot be read";
    Problems().attempt(
        [&] { state = "tests of edition " + load_assignment(name).manifest.edition; });
    text += fmt::format("\n{}: {}", name, state);
  }
  return text;
}

int run_command(const ListOptions& options) {
  if (options.assignment.empty()) {
    Problems problems;
    for (const std::string& name : assignment_names()) {
      Manifest manifest;
      if (!problems.attempt([&] { manifest = read_manifest(files_of(name).manifest); })) continue;
      print(fmt::format("{:<12} {} ({}, {})\n", name, manifest.title,
                        manifest.parts.empty() ? counted(manifest.roles.size(), "function")
                                               : counted(manifest.parts.size(), "part"),
                        counted(manifest.stages.size(), "stage")));
    }
    problems.fail_if_any();
    return kAllWell;
  }
  const Manifest manifest = read_manifest(files_of(options.assignment).manifest);
  const std::vector<Check> checks = all_checks(manifest);
  for (int stage = 1; stage <= std::ssize(manifest.stages); ++stage) {
    print(fmt::format("Stage {}: {}\n", stage, manifest.stages[stage - 1]));
    for (const Check& check : checks) {
      if (check.stage == stage)
        print(fmt::format("  {:<36} {}\n", check.id.text(), points_text(check.max_score)));
    }
  }
  if (manifest.hidden_points() > 0)
    print(fmt::format("{:<38} {}\n", "Hidden tests", points_text(manifest.hidden_points())));
  return kAllWell;
}

static fs::path kit_command() {
  const fs::path launcher = kit_folder() / "tools/coursekit";
  return fs::exists(launcher) ? launcher : own_program();
}

static void make_work_folder(const Manifest& manifest, const fs::path& folder) {
  if (fs::exists(folder) && !fs::is_directory(folder))
    fail("{} is a file. Name a folder to work in.", folder.string());
  for (const Manifest& part : manifest.parts) make_work_folder(part, folder / part.name);
  if (!manifest.parts.empty()) return;
  const AssignmentFiles files = files_of(manifest.name);
  for (const fs::path& file : code_in(files.starter.parent_path()))
    place(folder / file.filename(), read_file(file),
          has_several_files(manifest.name) ? "a file of your program"
                                           : "your program; edit this one");
  place(folder / (manifest.name + ".html"), handout_page(read_text(files.handout), manifest.title),
        "the handout, to read or print");
  for (const GivenFile& given : unrecorded(manifest).surroundings.files) {
    if (given.exists) place(folder / given.name, given.content, "a file for your program to read");
  }
  const std::string problem = why_it_cannot_run(files.solution_binary);
  if (problem.empty()) {
    place(folder / (manifest.name + "_solution"), read_file(files.solution_binary),
          "the finished game, to play", true);
  } else {
    print(
        fmt::format("Left out the solution's binary: {}. The handout has sample runs.\n", problem));
  }

  place(folder / ".vscode/tasks.json", editor_task(kit_command(), files.starter.filename()),
        "in VS Code, Ctrl+Shift+B checks your program");
}

int run_command(const StartOptions& options) {
  const Manifest manifest = read_manifest(files_of(options.assignment).manifest);
  const fs::path first = manifest.parts.empty() ? "" : manifest.parts.front().name;
  // Run again from inside the folder, it must not lead the student to a second, blank starter.
  const bool inside = options.folder.empty() && fs::current_path().filename() == manifest.folder &&
                      fs::exists(first.empty() ? fs::path(manifest.name + ".cpp") : first);
  const fs::path usual = inside ? "." : manifest.folder;
  const fs::path folder = options.folder.empty() ? usual : options.folder;
  make_work_folder(manifest, folder);
  std::string next = "\nNext:\n";
  if (find_program("coursekit").empty())
    next +=
        fmt::format("  export PATH=\"$PATH\":{}\n", command_text({kit_command().parent_path()}));
  if (!inside || !first.empty())
    next += fmt::format("  cd {}\n", command_text({first.empty() ? folder : folder / first}));
  print(printable(next + "  coursekit check\n"));
  return kAllWell;
}

int run_command(const PlayOptions& options) {
  require_one_program(options.assignment);
  const fs::path binary = files_of(options.assignment).solution_binary;
  const std::string problem = why_it_cannot_run(binary);
  Strings command{binary};
  append(command, split_typing(options.arguments));
  if (problem.empty()) exec_program(command);
  fail(
      "the solution's binary cannot run here: {}. The handout has sample runs, and `check` does "
      "not need it.",
      problem.empty() ? std::strerror(errno) : problem);
}

}  // namespace coursekit
