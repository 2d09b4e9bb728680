// coursekit-confine no-real-files|real-files PROGRAM [ARGUMENT...]
//
// Becomes a student's program that can change no file and reach no socket. The filter is in place
// before the program is loaded, so it also binds code that runs before the runtime does, and a
// program that replaces the runtime's functions. It needs no namespace and no privilege.
#include "injected/confine.h"

#include <asm/termbits.h>
#include <fcntl.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>

#include "injected/journal.h"

namespace coursekit {
namespace {

// Any call that is not named here, or in install_filter, fails. That includes those that Linux is
// yet to gain.
constexpr std::array kHarmlessCalls{
    // Descriptors that it has already. None is open for writing unless it was given so.
    "read", "readv", "pread64", "write", "writev", "pwrite64", "lseek", "ftruncate", "fsync",
    "fdatasync", "close", "close_range", "dup", "dup2", "dup3", "pipe", "pipe2", "poll", "ppoll",
    "select", "pselect6", "sendto", "recvfrom", "sendmsg", "recvmsg",
    // Looking at files.
    "stat", "lstat", "fstat", "newfstatat", "statx", "statfs", "fstatfs", "access", "faccessat",
    "faccessat2", "readlink", "readlinkat", "getdents", "getdents64", "getcwd",
    // Its own memory, signals and clocks.
    "brk", "mmap", "munmap", "mremap", "mprotect", "madvise", "mincore", "msync", "futex",
    "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "rt_sigtimedwait", "rt_sigsuspend",
    "sigaltstack", "restart_syscall", "pause", "alarm", "setitimer", "getitimer", "nanosleep",
    "clock_nanosleep", "clock_gettime", "clock_getres", "gettimeofday", "time", "times",
    // Starting, ending, and learning about itself.
    "arch_prctl", "prctl", "personality", "set_tid_address", "set_robust_list", "rseq", "exit",
    "exit_group", "getpid", "getppid", "gettid", "getuid", "geteuid", "getgid", "getegid",
    "getrlimit", "getrusage", "getrandom", "uname", "sysinfo", "sched_yield", "sched_getaffinity",
    // For the fork server, which takes these from each call; see become_single().
    "execve", "clone", "wait4", "kill", "tgkill", "memfd_create"};

// Zero, or the number of the error.
int install_filter() {
  scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ERRNO(EPERM));
  int problem = 0;
  const auto allow = [&](const char* name, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    const int call = seccomp_syscall_resolve_name(name);
    if (call >= 0 && problem == 0)  // not every processor has every call
      problem = -seccomp_rule_add_array(rules, SCMP_ACT_ALLOW, call, conditions.size(),
                                        conditions.begin());
  };
  const auto is = [](unsigned argument, scmp_datum_t value) {
    return scmp_arg_cmp{argument, SCMP_CMP_EQ, value, 0};
  };
  for (const char* name : kHarmlessCalls) allow(name);
  allow("open", {{1, SCMP_CMP_MASKED_EQ, kWritingFlags, 0}});
  allow("openat", {{2, SCMP_CMP_MASKED_EQ, kWritingFlags, 0}});
  allow("prlimit64", {is(2, 0)});  // only to read, since a core dump is a file too
  allow("socketpair", {is(0, AF_UNIX), is(1, SOCK_STREAM)});  // its ends reach only each other
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL})
    allow("fcntl", {is(1, command)});
  for (const auto command : std::initializer_list<unsigned>{FIONREAD, TIOCGWINSZ, TCGETS, TCGETS2})
    allow("ioctl", {is(1, command)});
  if (isatty(STDIN_FILENO) != 0) {  // a game that a person plays may read single keys
    for (const auto command :
         std::initializer_list<unsigned>{TCSETS, TCSETSW, TCSETSF, TCSETS2, TCSETSW2, TCSETSF2})
      allow("ioctl", {is(1, command)});
  }
  seccomp_attr_set(rules, SCMP_FLTATR_API_SYSRAWRC, 1);
  return problem != 0 ? problem : -seccomp_load(rules);
}

int refuse() {
  errno = EACCES;
  return -1;
}

// A plain file in the current folder or below it. The way to it has no link and no hidden name,
// such as `..` or `.bashrc`.
int open_here(char* name, int flags) {
  std::array<char, PATH_MAX> here{};
  if (name[0] == '/') {
    const size_t size = getcwd(here.data(), here.size()) != nullptr ? std::strlen(here.data()) : 0;
    if (size == 0 || std::strncmp(name, here.data(), size) != 0 || name[size] != '/')
      return refuse();
    name += size;
  }
  int place = open(".", O_PATH);
  for (char* part = std::strtok(name, "/"); part != nullptr && place >= 0;) {
    char* next = std::strtok(nullptr, "/");
    const int folder = place;
    place = part[0] == '.' && part[1] != '\0'
                ? refuse()
                : openat(folder, part, O_NOFOLLOW | O_NONBLOCK | (next != nullptr ? O_PATH : flags),
                         0666);
    close(folder);
    part = next;
  }
  struct stat status {};
  if (place < 0 || (fstat(place, &status) == 0 && S_ISREG(status.st_mode))) return place;
  close(place);
  return refuse();
}

int open_for(Parcel& asked, bool real_files) {
  const int flags = asked.opening.flags & (kWritingFlags | O_APPEND | O_EXCL);
  char* name = asked.opening.name.data();
  if (asked.file >= 0) {
    // The program gains only a position of its own in what it could write already.
    if ((fcntl(asked.file, F_GETFL) & O_ACCMODE) != O_RDWR) return refuse();
    std::snprintf(name, asked.opening.name.size(), "/proc/self/fd/%d", asked.file);
  } else if (!is_harmless_device(name)) {
    return real_files ? open_here(name, flags) : refuse();
  }
  return open(name, flags, 0);
}

// The opener lives as long as the program's end of the socket does.
[[noreturn]] void serve_openings(int socket, bool real_files) {
  for (const int key : {SIGINT, SIGQUIT}) std::signal(key, SIG_IGN);  // gdb goes on after these
  for (int file = 0; file < socket; ++file) close(file);
  for (Parcel parcel; parcel.receive(socket);) {
    const int opened = open_for(parcel, real_files);
    parcel.opening.problem = errno;
    close(parcel.file);
    parcel.file = opened;
    parcel.send(socket);
    close(opened);
  }
  _exit(0);
}

bool start_opener(bool real_files) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends.data()) != 0 || ends[0] != kOpener) return false;
  const pid_t opener = fork();
  if (opener == 0) serve_openings(ends[1], real_files);
  close(ends[1]);
  return opener > 0;
}

bool open_live_files(const char* name) {
  const int folder = open(name, O_PATH);
  const int journal = openat(folder, kLiveJournal, O_RDWR);
  const bool opened = dup2(openat(folder, kLiveErrors, O_WRONLY), STDERR_FILENO) >= 0 &&
                      dup2(journal, kLiveJournalFile) >= 0;
  closefrom(kLiveJournalFile + 1);
  return opened;
}

int confine(bool real_files, char** command) {
  closefrom(STDERR_FILENO + 1);
  const rlimit no_core{0, 0};
  const char* live = std::getenv(kLiveVariable);
  if (setrlimit(RLIMIT_CORE, &no_core) == 0 && start_opener(real_files) &&
      (live == nullptr || open_live_files(live))) {
    if (const int problem = install_filter(); problem != 0) {
      std::fputs(std::strerror(problem), stderr);
      send(STDIN_FILENO, &kUnfiltered, 1, MSG_NOSIGNAL);
      return kUnfilteredStatus;
    }
    execv(command[0], command);
  }
  std::perror(command[0]);
  return 127;
}

}  // namespace
}  // namespace coursekit

int main(int count, char** arguments) {
  if (count < 3) return 2;
  return coursekit::confine(std::strcmp(arguments[1], coursekit::kRealFiles) == 0, arguments + 2);
}
