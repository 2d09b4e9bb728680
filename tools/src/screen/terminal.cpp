// The terminal makes stdio flush its prompts, and ptrace stops the program at each read of it.
#include "screen/terminal.h"

#include <fcntl.h>
#include <pty.h>
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <set>

#include "base/error.h"
#include "base/process.h"
#include "model/value.h"

namespace coursekit {
namespace {

constexpr int kCpuSeconds = 5;
constexpr auto kLongestSilence = std::chrono::seconds(30);  // between two reads
constexpr size_t kMostPrinted = kMegabyte;
constexpr size_t kLongestValue = 4000;  // what a terminal holds

// Makes the end of a child something that poll can wait for.
class ChildSignals {
 public:
  ChildSignals() {
    sigset_t wanted;
    sigemptyset(&wanted);
    sigaddset(&wanted, SIGCHLD);
    sigprocmask(SIG_BLOCK, &wanted, &before_);
    file.reset(signalfd(-1, &wanted, SFD_NONBLOCK | SFD_CLOEXEC));
  }
  ~ChildSignals() { sigprocmask(SIG_SETMASK, &before_, nullptr); }
  void clear() const {
    signalfd_siginfo ignored{};
    while (read(file.get(), &ignored, sizeof ignored) > 0) {
    }
  }
  Descriptor file;

 private:
  sigset_t before_{};
};

class Session {
 public:
  Session(int terminal, pid_t leader, const Typist& typist)
      : terminal_(terminal), leader_(leader), typist_(typist) {}
  // Traced threads must be collected one by one before their leader can be.
  ~Session() {
    kill(-leader_, SIGKILL);
    while (waitpid(-leader_, nullptr, __WALL) > 0) {
    }
  }

  Played run(const ChildSignals& signals) {
    while (!over_) {
      throw_if_interrupted();
      int status = 0;
      const pid_t stopped = waitpid(-leader_, &status, WNOHANG | __WALL);
      if (stopped > 0) handle(stopped, status);
      const bool idle = stopped <= 0 && !wait_readable({terminal_, signals.file.get()}, deadline_);
      if (idle || Clock::now() > deadline_) end("it neither read nor ended for 30 seconds");
      if (stopped <= 0) signals.clear();
      drain();
    }
    return played_;
  }

 private:
  void end(const std::string& problem) {
    if (!over_) played_.problem = problem;
    over_ = true;
  }

  void drain() {
    std::array<char, 4096> buffer{};
    ssize_t size = 0;
    while (printed_ <= kMostPrinted && (size = read(terminal_, buffer.data(), buffer.size())) > 0) {
      played_.screen.print({buffer.data(), static_cast<size_t>(size)});
      printed_ += size;
    }
    if (printed_ > kMostPrinted) end("it kept printing, and was stopped after 1 MB");
  }

  // A terminal gives one read the end of the input, if it is reading by lines.
  void end_input() const {
    constexpr char kControlD = 4;
    termios settings{};
    tcgetattr(terminal_, &settings);
    settings.c_lflag |= ICANON;
    settings.c_cc[VEOF] = kControlD;
    if (tcsetattr(terminal_, TCSANOW, &settings) != 0 || write(terminal_, &kControlD, 1) != 1)
      fail("cannot end the program's input: {}.", std::strerror(errno));
  }

  void type_next() {
    drain();
    if (has(played_.screen.typed, kEndOfInput)) return end_input();
    const std::optional<std::string> value = typist_(played_.screen);
    played_.screen.waiting = !value;
    if (!value) return end("");
    if (value->size() > kLongestValue) fail("a typed value is over {} bytes long.", kLongestValue);
    played_.screen.type(*value);
    if (*value == kEndOfInput) return end_input();
    unread_ = write(terminal_, (*value + "\n").data(), value->size() + 1);
    deadline_ = Clock::now() + kLongestSilence;
  }

  void handle_system_call(pid_t thread) {
    __ptrace_syscall_info call{};
    ptrace(PTRACE_GET_SYSCALL_INFO, thread, sizeof call, &call);
    if (call.op == PTRACE_SYSCALL_INFO_EXIT && reading_.erase(thread) > 0 && call.exit.rval > 0) {
      unread_ -= call.exit.rval;
    }
    if (call.op != PTRACE_SYSCALL_INFO_ENTRY || call.entry.args[0] != STDIN_FILENO) return;
    if (call.entry.nr != SYS_read && call.entry.nr != SYS_readv) return;
    std::error_code gone;  // a script's helper may read a pipe of its own instead
    if (!fs::is_character_file(fmt::format("/proc/{}/fd/0", thread), gone)) return;
    reading_.insert(thread);
    if (unread_ <= 0) type_next();
  }

  void handle(pid_t thread, int status) {
    if (!WIFSTOPPED(status)) {
      if (thread != leader_) return;
      if (!started_)
        fail(
            "the program could not be started. Is it built for this machine, and is ptrace allowed "
            "here?");
      if (WIFEXITED(status)) return end("");
      return end(WTERMSIG(status) == SIGXCPU
                     ? fmt::format("it was still running after {} CPU-seconds", kCpuSeconds)
                     : fmt::format("it crashed ({})", strsignal(WTERMSIG(status))));
    }
    if (!std::exchange(started_, true)) {
      ptrace(PTRACE_SETOPTIONS, thread, nullptr,
             PTRACE_O_TRACESYSGOOD | PTRACE_O_EXITKILL | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK |
                 PTRACE_O_TRACECLONE | PTRACE_O_TRACEEXEC);
    }
    const int signal = WSTOPSIG(status);
    if (signal == (SIGTRAP | 0x80)) handle_system_call(thread);
    const bool ours = (signal & 0x7F) == SIGTRAP || signal == SIGSTOP;
    if (!over_) ptrace(PTRACE_SYSCALL, thread, nullptr, ours ? 0 : signal);
  }

  int terminal_;
  pid_t leader_;
  const Typist& typist_;
  Played played_;
  std::set<pid_t> reading_;
  ssize_t unread_ = 0;
  size_t printed_ = 0;
  Clock::time_point deadline_ = Clock::now() + kLongestSilence;
  bool started_ = false;
  bool over_ = false;
};

}  // namespace

Typist typing(const Strings& values) {
  return [values](const Screen& screen) -> std::optional<std::string> {
    if (screen.typed.size() == values.size()) return std::nullopt;
    return values[screen.typed.size()];
  };
}

Played play_on_terminal(const fs::path& program, const Typist& typist) {
  termios raw{};
  cfmakeraw(&raw);
  raw.c_cflag |= CREAD;
  std::array<int, 2> ends{};
  if (openpty(ends.data(), &ends[1], nullptr, &raw, nullptr) != 0) {
    fail("cannot open a pseudo-terminal: {}.", std::strerror(errno));
  }
  const Descriptor ours(ends[0]);
  const Descriptor theirs(ends[1]);
  fcntl(ours.get(), F_SETFL, O_NONBLOCK);
  const Descriptor errors(memfd_create("errors", MFD_CLOEXEC));

  Strings environment{"ASAN_OPTIONS=detect_leaks=0"};  // the leak check cannot run under ptrace
  append(environment, own_environment());
  const Command command{.arguments = {fs::absolute(program)},
                        .environment = environment,
                        .limits = {.cpu_seconds = kCpuSeconds, .file_size = 64 * kMegabyte}};
  const ChildSignals signals;
  const Process child(command, theirs.get(), theirs.get(), errors.get(), /*traced=*/true);
  Played played = Session(ours.get(), child.id(), typist).run(signals);
  played.errors = read_start(errors);
  return played;
}

}  // namespace coursekit
