// Takes over a student's program before any of its code runs, and forks it for its requests.
// Starting a sanitized process costs several times what forking one does.
//
// The server allocates as little as it can. The sanitizer's allocator maps each size far from the
// others, and every such mapping makes every fork slower.
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <optional>

#include "base/wire.h"
#include "injected/call.h"
#include "injected/confine.h"

namespace coursekit {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

constexpr int kChannel = STDIN_FILENO;
constexpr int kFirstFile = 16;  // above all that the server has open

// The server ends when the judge has gone, and a spare when the server has.
void await(int socket, void* buffer, size_t size) {
  if (recv(socket, buffer, size, MSG_WAITALL) != static_cast<ssize_t>(size)) _exit(0);
}

void signal_on(int socket, char answer = kDone) {
  if (send(socket, &answer, 1, MSG_NOSIGNAL) != 1) _exit(0);
}

size_t resident_bytes(pid_t child) {
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), "/proc/%d/statm", child);
  const int file = open(text.data(), O_RDONLY);
  size_t pages = 0;
  if (read(file, text.data(), text.size() - 1) > 0) std::sscanf(text.data(), "%*u %zu", &pages);
  close(file);
  return pages * getpagesize();
}

size_t processor_milliseconds(pid_t child) {
  clockid_t clock = 0;
  timespec used{};
  if (clock_getcpuclockid(child, &clock) == 0) clock_gettime(clock, &used);
  return used.tv_sec * 1000 + used.tv_nsec / 1'000'000;
}

// A call as its server watches it.
struct RunningCall {
  pid_t id = 0;
  size_t time_before = 0;  // what its process had used for earlier calls
  steady_clock::time_point start = steady_clock::now();
  size_t first_size = 0;  // its resident bytes when it was first looked at
  size_t most_taken = 0;  // beyond those. A process that is ending has given them back already
};

// Handing out fresh memory takes the system a time that varies tenfold with the machine and its
// load. So a call's time limit grows by its own amount with each of these that the call takes, and
// a loop that eats memory meets the memory limit first.
constexpr size_t kMemoryPerTimeLimit = size_t{32} * 1024 * 1024;

std::optional<Ending> broken_limit(RunningCall& call, const CallLimits& limits) {
  const size_t size = resident_bytes(call.id);
  if (size > kMostMemory) return Ending::kOutOfMemory;
  if (call.first_size == 0) call.first_size = size;
  if (size > call.first_size) call.most_taken = std::max(call.most_taken, size - call.first_size);
  const size_t allowed =
      limits.cpu_milliseconds + limits.cpu_milliseconds * call.most_taken / kMemoryPerTimeLimit;
  if (processor_milliseconds(call.id) > call.time_before + allowed) return Ending::kLooped;
  if (steady_clock::now() - call.start > milliseconds(limits.wall_milliseconds))
    return Ending::kStalled;
  return std::nullopt;
}

// True if the call is over, and its process has stopped itself and is yet to be removed.
bool supervise(RunningCall call, const CallLimits& limits, const sigset_t& child_ended) {
  const pid_t child = call.id;
  const timespec glance{0, 5'000'000};
  std::optional<Ending> limit;
  int glances_left = 200;  // for the call to record where it was
  int status = 0;
  while (waitpid(child, &status, WNOHANG | WUNTRACED) == 0 ||
         (WIFSTOPPED(status) && journal->ending == Ending::kExited)) {
    if (sigtimedwait(&child_ended, nullptr, &glance) > 0) continue;
    if (!limit) {
      limit = broken_limit(call, limits);
      if (limit) kill(child, SIGXCPU);
      continue;
    }
    const CallLimits grace{limits.cpu_milliseconds + 20, INT32_MAX};
    if (--glances_left <= 0 || broken_limit(call, grace) == Ending::kLooped ||
        resident_bytes(child) > kMostMemory * 5 / 4) {
      kill(child, SIGKILL);
    }
  }
  if (limit) journal->ending = *limit;
  if (limit) journal->shared = 0;
  if (!limit && WIFSIGNALED(status)) note_signal(WTERMSIG(status));
  return WIFSTOPPED(status);
}

// A process that is forked and ready before its request comes.
struct Spare {
  pid_t id = 0;  // 0 in the spare itself
  int socket = -1;
};

Spare fork_spare() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) _exit(1);
  const pid_t id = fork();
  if (id < 0) _exit(1);
  close(ends[id == 0 ? 0 : 1]);
  return {id, ends[id == 0 ? 1 : 0]};
}

// Gives up what confine.cpp has left for the server's sake: this process can then start no process
// or thread, and signal only itself. Zero, or the number of the error.
int become_single() {
  constexpr sock_filter kRefuse BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM);
  constexpr sock_filter kAllow BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
  const auto load = [](uint32_t at) { return sock_filter BPF_STMT(BPF_LD | BPF_W | BPF_ABS, at); };
  const auto if_it_is = [](uint32_t value) {  // otherwise the next step is skipped
    return sock_filter BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, 1);
  };
  // clang-format off
  std::array steps{
      load(offsetof(seccomp_data, nr)),
      if_it_is(SYS_clone), kRefuse,
      if_it_is(SYS_execve), kRefuse,
      if_it_is(SYS_kill), kRefuse,
      if_it_is(SYS_socketpair), kRefuse,
      if_it_is(SYS_memfd_create), kRefuse,
      sock_filter BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_tgkill, 1, 0), kAllow,
      load(offsetof(seccomp_data, args)),
      if_it_is(getpid()), kAllow,
      kRefuse};
  // clang-format on
  const sock_fprog program{steps.size(), steps.data()};
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0 ? 0 : errno;
}

void become_call(const Spare& spare, int nothing) {
  dup2(nothing, STDIN_FILENO);
  dup2(nothing, STDOUT_FILENO);
  const int last_file = make_files(kFirstFile);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const int problem = become_single();
  // Told now, and not in the journal, where the student's code could say the same.
  if (send(spare.socket, &problem, sizeof problem, MSG_NOSIGNAL) != sizeof problem || problem != 0)
    _exit(0);

  char go = 0;
  await(spare.socket, &go, 1);
  for (int file = kOpener + 1; file <= std::max(nothing, spare.socket); ++file) close(file);
  closefrom(last_file + 1);
  read_request();
}

void start_call(const Spare& spare) {
  int problem = 0;
  await(spare.socket, &problem, sizeof problem);
  if (problem != 0) {
    dprintf(STDERR_FILENO, "%s", std::strerror(problem));
    signal_on(kChannel, kUnfiltered);
    _exit(0);
  }
  signal_on(spare.socket);
}

// Returns only in a spare.
Spare serve_requests(const sigset_t& child_ended) {
  pid_t kept = 0;  // it is stopped, and can make another shared call
  Spare spare = fork_spare();
  while (spare.id != 0) {
    CallLimits limits;
    await(kChannel, &limits, sizeof limits);
    const bool uses_kept = limits.shared && kept != 0;
    const RunningCall call{uses_kept ? kept : spare.id,
                           uses_kept ? processor_milliseconds(kept) : 0};
    if (uses_kept) {
      kill(kept, SIGCONT);
    } else {
      start_call(spare);
    }
    const bool stopped = supervise(call, limits, child_ended);
    if (limits.shared) kept = stopped && journal->shared != 0 ? call.id : 0;
    signal_on(kChannel);
    if (stopped && call.id != kept && kill(call.id, SIGKILL) == 0) waitpid(call.id, nullptr, 0);
    if (uses_kept) continue;
    close(spare.socket);
    spare = fork_spare();
  }
  return spare;
}

// Returns only in a forked child, which goes on to the student's globals and the adapter's main.
[[gnu::constructor]] void serve() {
  static_cast<void>(std::ios_base::Init());  // it flushes as it goes: once here, not in each call
  if (std::getenv(kDebuggedVariable) != nullptr || go_live()) {
    const int problem = become_single();
    if (problem == 0) return;
    dprintf(STDERR_FILENO, "%s", std::strerror(problem));
    _exit(kUnfilteredStatus);
  }
  void* shared =
      mmap(nullptr, sizeof(Journal), PROT_READ | PROT_WRITE, MAP_SHARED, STDOUT_FILENO, 0);
  if (shared == MAP_FAILED) _exit(1);
  journal = static_cast<Journal*>(shared);
  read_setting(AT_FDCWD);
  const int nothing = open("/dev/null", O_RDWR);
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child_ended, nullptr);
  install_guards();
  attach_console();
  signal_on(kChannel);
  become_call(serve_requests(child_ended), nothing);
}

}  // namespace
}  // namespace coursekit

// The sanitizer looks this name up as it starts. A failed search would allocate its message, and so
// make every fork slower.
extern "C" char* swift_demangle(const char* /*name*/, size_t /*length*/, char* /*buffer*/,
                                size_t* /*size*/, uint32_t /*flags*/) {
  return nullptr;
}
