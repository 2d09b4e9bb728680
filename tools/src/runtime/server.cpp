// Takes over a student's program before any of its code runs, and forks it for each request.
// Starting a sanitized process costs several times what forking one does.
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <optional>

#include "base/wire.h"
#include "runtime/call.h"
#include "runtime/journal.h"

namespace coursekit {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

constexpr int kChannel = STDIN_FILENO;

bool receive(void* buffer, size_t size) {
  return recv(kChannel, buffer, size, MSG_WAITALL) == static_cast<ssize_t>(size);
}

Request receive_request() {
  uint32_t size = 0;
  if (!receive(&size, sizeof size)) _exit(0);
  std::string bytes(size, '\0');
  if (!receive(bytes.data(), size)) _exit(0);
  return from_wire<Request>(bytes).value();
}

void send_reply(Reply reply) {
  const std::string bytes = to_wire(to_wire(std::move(reply)));
  if (send(kChannel, bytes.data(), bytes.size(), MSG_NOSIGNAL) < 0) _exit(0);
}

// A call may not start processes or threads, signal or trace others, or open sockets.
// The filter is built once, since building it takes longer than a call does.
std::vector<sock_filter> build_filter() {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  for (const char* name :
       {"fork", "vfork", "clone", "clone3", "execve", "execveat", "kill", "tkill",
        "rt_sigqueueinfo", "pidfd_open", "ptrace", "process_vm_writev", "socket", "memfd_create",
        "shmget", "io_uring_setup", "setsid", "setpgid"}) {
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), seccomp_syscall_resolve_name(name), 0);
  }
  const int file = memfd_create("filter", 0);
  seccomp_export_bpf(filter, file);
  seccomp_release(filter);
  std::vector<sock_filter> program(lseek(file, 0, SEEK_END) / sizeof(sock_filter));
  if (pread(file, program.data(), program.size() * sizeof(sock_filter), 0) <= 0) _exit(1);
  close(file);
  return program;
}

void restrict_calls(std::vector<sock_filter>& filter) {
  const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}

size_t resident_bytes(pid_t child) {
  size_t pages = 0;
  if (FILE* file = std::fopen(("/proc/" + std::to_string(child) + "/statm").c_str(), "r")) {
    if (std::fscanf(file, "%*u %zu", &pages) != 1) pages = 0;
    std::fclose(file);
  }
  return pages * getpagesize();
}

std::optional<Ending> broken_limit(pid_t child, const Request& request,
                                   steady_clock::time_point start) {
  clockid_t clock = 0;
  timespec used{};
  if (clock_getcpuclockid(child, &clock) == 0) clock_gettime(clock, &used);
  if (resident_bytes(child) > kMostMemory) return Ending::kOutOfMemory;
  if (used.tv_sec * 1000 + used.tv_nsec / 1'000'000 > request.cpu_milliseconds)
    return Ending::kLooped;
  if (steady_clock::now() - start > milliseconds(request.wall_milliseconds))
    return Ending::kStalled;
  return std::nullopt;
}

// The sanitizers write to the real standard error, which nothing else of the call reaches.
void add_sanitizer_report(int errors, Reply& reply) {
  std::array<char, 1024> buffer{};
  if (pread(errors, buffer.data(), buffer.size() - 1, 0) <= 0) return;
  const std::string_view report = buffer.data();
  if (reply.ending != Ending::kExited && reply.ending != Ending::kSignal) return;
  if (report.find("runtime error: ") != std::string_view::npos) {
    reply.ending = Ending::kUndefined;
    reply.detail = report.substr(0, report.find('\n'));
  } else if (report.find("mmap_limit_mb") != std::string_view::npos) {
    reply.ending = Ending::kOutOfMemory;
  }
}

Reply supervise(pid_t child, const Request& request, const sigset_t& child_ended) {
  const auto start = steady_clock::now();
  const timespec glance{0, 5'000'000};
  std::optional<Ending> limit;
  int glances_left = 40;  // for the call to record where it was
  int status = 0;
  while (waitpid(child, &status, WNOHANG) == 0) {
    if (sigtimedwait(&child_ended, nullptr, &glance) > 0) continue;
    if (!limit && (limit = broken_limit(child, request, start))) kill(child, SIGXCPU);
    if (limit && (--glances_left <= 0 || resident_bytes(child) > kMostMemory * 5 / 4)) {
      kill(child, SIGKILL);
    }
  }
  Reply reply = close_journal();
  if (limit) {
    reply.ending = *limit;
  } else if (WIFSIGNALED(status)) {
    reply.ending = Ending::kSignal;
    reply.detail = std::to_string(WTERMSIG(status));
  }
  return reply;
}

// Returns only in a forked child, which goes on to the student's globals and the adapter's main.
[[gnu::constructor]] void serve() {
  const std::ios_base::Init streams;
  std::vector<sock_filter> filter = build_filter();
  const int nothing = open("/dev/null", O_RDWR);
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child_ended, nullptr);
  open_journal();
  static auto* const request = new Request;
  set_request(*request);
  attach_console(request->typed);
  send_reply({});  // proof that the program has started

  while (true) {
    *request = receive_request();
    open_journal();
    const int errors = memfd_create("errors", 0);
    const pid_t child = fork();
    if (child < 0) _exit(1);
    if (child == 0) {
      dup2(nothing, STDIN_FILENO);
      dup2(nothing, STDOUT_FILENO);
      dup2(errors, STDERR_FILENO);
      install_guards();
      return restrict_calls(filter);
    }
    Reply reply = supervise(child, *request, child_ended);
    add_sanitizer_report(errors, reply);
    close(errors);
    send_reply(std::move(reply));
  }
}

}  // namespace
}  // namespace coursekit
