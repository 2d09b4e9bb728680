#include "base/sandbox.h"

#include <unistd.h>

#include "base/error.h"
#include "base/kit.h"

namespace coursekit {
namespace {

constexpr int kMostProcesses = 64;

// Bubblewrap would make the folders on the way readable by their owner alone.
void add_bind(Strings& arguments, const std::string& option, const fs::path& path) {
  append(arguments, {"--dir", path.parent_path(), option, path, path});
}

// Only what a compiler and a program need: /usr/local and /usr/src may hold the kit or a class.
void add_system_files(Strings& arguments) {
  for (const std::string folder :
       {"/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/libexec", "/bin", "/lib",
        "/lib64", "/etc/alternatives", "/etc/ld.so.cache"}) {
    if (fs::is_symlink(folder)) {
      append(arguments, {"--symlink", fs::read_symlink(folder), folder});
    } else if (fs::exists(folder)) {
      add_bind(arguments, "--ro-bind", folder);
    }
  }
  if (kit_folder().string().starts_with("/usr/lib/")) {
    append(arguments, {"--tmpfs", kit_folder() / "tests", "--remount-ro", kit_folder() / "tests"});
  }
}

Strings bubblewrap(const fs::path& folder, const std::vector<fs::path>& readable, bool writes) {
  Strings arguments{"bwrap",         "--unshare-pid",     "--unshare-net", "--unshare-ipc",
                    "--unshare-uts", "--die-with-parent", "--new-session"};
  if (geteuid() == 0) {  // keep just enough to become another user
    append(arguments, {"--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"});
  }
  add_system_files(arguments);
  append(arguments, {"--proc", "/proc"});
  for (const char* device : {"/dev/null", "/dev/zero", "/dev/urandom"}) {
    add_bind(arguments, "--dev-bind", device);
  }
  for (const fs::path& path : readable) add_bind(arguments, "--ro-bind", path);
  add_bind(arguments, writes ? "--bind" : "--ro-bind", folder);
  append(arguments, {"--remount-ro", "/", "--chdir", folder, "--"});
  return arguments;
}

// Root is exempt from the limit on processes, so it can take the limit at once, and then becomes a
// user that has no account. Each judge takes its own, so that one student cannot use up another's
// processes. Any other user takes the limit inside the sandbox, where only its processes count.
Strings unprivileged(Limits& limits) {
  if (geteuid() != 0) return {"prlimit", fmt::format("--nproc={}", kMostProcesses), "--"};
  limits.processes = kMostProcesses;
  const std::string user = std::to_string(60000 + getpid() % 5000);
  return {"setpriv", "--reuid", user, "--regid", user, "--clear-groups", "--no-new-privs"};
}

}  // namespace

Workspace::Workspace(Isolation isolation)
    : isolation_(isolation), folder_(scratch_.path() / "work") {
  fs::create_directory(folder_);
  fs::permissions(folder_, fs::perms::all);  // the private folder around it keeps others out
  if (isolation == Isolation::kOtherUser) {
    fs::permissions(scratch_.path(), fs::perms::others_exec, fs::perm_options::add);
  }
}

void Workspace::put(const std::string& name, std::string_view content) const {
  write_file(folder_ / name, content);
  fs::permissions(folder_ / name, fs::perms::others_read, fs::perm_options::add);
  if (has(name, '/'))
    fs::permissions((folder_ / name).parent_path(), fs::perms::others_exec, fs::perm_options::add);
}

Command Workspace::confine(Command command, const std::vector<fs::path>& readable,
                           bool writes) const {
  Strings arguments;
  if (isolation_ == Isolation::kBubblewrap) arguments = bubblewrap(folder_, readable, writes);
  if (isolation_ != Isolation::kNone) append(arguments, unprivileged(command.limits));
  append(arguments, command.arguments);
  command.arguments = arguments;
  command.folder = folder_;
  if (!command.environment) command.environment.emplace();
  append(*command.environment, {"PATH=/usr/bin:/bin", "LC_ALL=C", "TMPDIR=."});
  return command;
}

std::string isolation_problem(Isolation isolation) {
  if (isolation == Isolation::kBubblewrap && find_program("bwrap").empty()) {
    return "bwrap is not installed";
  }
  const Workspace workspace(isolation);
  const Finished trial =
      run(workspace.confine({.arguments = {"true"}, .limits = {.wall_seconds = 60}}, {}, true));
  if (trial.status == 0) return "";
  return trial.err.empty() ? fmt::format("exit status {}", trial.status) : trim(trial.err);
}

}  // namespace coursekit
