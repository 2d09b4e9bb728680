#include "base/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <mutex>
#include <thread>

#include "base/error.h"

namespace coursekit {
namespace {

std::atomic<bool> has_one_core = false;

std::atomic<bool> interrupted = false;

std::vector<char*> pointers_to(const Strings& strings) {
  std::vector<char*> pointers;
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

void set_limit(int resource, rlim_t soft, rlim_t hard) {
  const rlimit limit{soft, hard};
  setrlimit(resource, &limit);
}

void apply(const Limits& limits) {
  set_limit(RLIMIT_CORE, 0, 0);
  if (limits.cpu_seconds > 0) set_limit(RLIMIT_CPU, limits.cpu_seconds, limits.cpu_seconds + 1);
  if (limits.memory > 0) set_limit(RLIMIT_DATA, limits.memory, limits.memory);
  if (limits.file_size > 0) set_limit(RLIMIT_FSIZE, limits.file_size, limits.file_size);
  if (limits.stack > 0) set_limit(RLIMIT_STACK, limits.stack, limits.stack);
  if (limits.processes > 0) set_limit(RLIMIT_NPROC, limits.processes, limits.processes);
}

// A fork would copy this large process's page tables, and make each of its next writes a fault. So
// the child runs in this one's memory, and only makes system calls.
// NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
pid_t spawn(const Command& command, const char* program, char* const* arguments,
            char* const* environment, const std::array<int, 3>& streams, bool traced) {
  if (const pid_t child = vfork(); child != 0) return child;
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // Fixed addresses make a faulty program fail alike each time, and suit older sanitizers.
  personality(ADDR_NO_RANDOMIZE);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    dup2(streams[stream], stream);
  closefrom(STDERR_FILENO + 1);
  apply(command.limits);
  if (traced && ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0) _exit(126);
  if (command.folder.empty() || chdir(command.folder.c_str()) == 0)
    execve(program, arguments, environment);
  _exit(127);
}
// NOLINTEND(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)

}  // namespace

Process::Process(const Command& command, int in, int out, int err, bool traced) {
  const fs::path program = find_program(command.arguments.at(0));
  if (program.empty()) {
    fail("cannot run {}: no such program, or it is not executable.", command.arguments[0]);
  }
  const std::vector<char*> arguments = pointers_to(command.arguments);
  const Strings variables = command.environment.value_or(Strings{});
  const std::vector<char*> environment = pointers_to(variables);
  id_ = spawn(command, program.c_str(), arguments.data(),
              command.environment ? environment.data() : environ, {in, out, err}, traced);
  if (id_ < 0) fail("cannot start {}: {}.", program.string(), std::strerror(errno));
}

Process::~Process() {
  if (id_ <= 0) return;
  // A moment's notice lets another coursekit process remove its own children and folders.
  if (interrupted && kill(-id_, SIGTERM) == 0) usleep(200'000);
  kill(-id_, SIGKILL);
  wait();
}

int Process::wait() {
  int status = 0;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  id_ = 0;
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Running::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail("cannot make a pipe: {}.", std::strerror(errno));
  reader.reset(ends[0]);
  writer.reset(ends[1]);
}

void Running::Pipe::drain(std::string& text, size_t limit) {
  std::array<char, 65536> buffer;
  const ssize_t size = read(reader.get(), buffer.data(), buffer.size());
  if (size == 0) reader.reset();
  if (size > 0) text.append(buffer.data(), std::min<size_t>(size, limit - text.size()));
}

Running::Running(const Command& command)
    : limits_(command.limits),
      child_(command, in_.reader.get(), out_.writer.get(), err_.writer.get()) {
  for (Pipe* pipe : {&out_, &err_}) {
    pipe->writer.reset();
    fcntl(pipe->reader.get(), F_SETFL, O_NONBLOCK);
  }
}

Finished Running::finish() {
  Finished finished = all_output();
  finished.status = child_.wait();
  return finished;
}

Finished Running::all_output() {
  end_input();
  return collect(false);
}

Finished Running::ask() {
  if (write(in_.writer.get(), "\n", 1) != 1)
    fail("cannot write to a pipe: {}.", std::strerror(errno));
  Finished finished = collect(true);
  if (finished.out.ends_with('\0')) {
    finished.out.pop_back();
  } else {
    finished.status = child_.wait();
  }
  return finished;
}

Finished Running::collect(bool until_answer) {
  const int seconds = limits_.wall_seconds;
  const auto deadline =
      seconds > 0 ? Clock::now() + std::chrono::seconds(seconds) : Clock::time_point::max();
  Finished finished;
  while (out_.reader.get() >= 0 || err_.reader.get() >= 0) {
    if (!wait_readable({out_.reader.get(), err_.reader.get()}, deadline)) {
      finished.timed_out = true;
      kill(-child_.id(), SIGKILL);
      break;
    }
    out_.drain(finished.out, limits_.output);
    err_.drain(finished.err, limits_.output);
    if (until_answer && finished.out.ends_with('\0')) break;
  }
  return finished;
}

bool wait_readable(const std::vector<int>& files, Clock::time_point deadline) {
  constexpr int kGlanceMilliseconds = 50;
  std::vector<pollfd> watched;
  watched.reserve(files.size());
  for (const int file : files) watched.push_back({file, POLLIN, 0});
  while (Clock::now() < deadline) {
    throw_if_interrupted();
    if (poll(watched.data(), watched.size(), kGlanceMilliseconds) > 0) return true;
  }
  return false;
}

fs::path find_program(const std::string& name) {
  const char* path = std::getenv("PATH");
  const Strings folders =
      contains(name, "/") ? Strings{""} : split(path != nullptr ? path : "/usr/bin:/bin", ':');
  for (const std::string& folder : folders) {
    const fs::path candidate = fs::path(folder) / name;
    if (access(candidate.c_str(), X_OK) == 0 && fs::is_regular_file(candidate)) {
      return fs::absolute(candidate);
    }
  }
  return {};
}

Strings own_environment() {
  Strings variables;
  for (char** variable = environ; *variable != nullptr; ++variable)
    variables.emplace_back(*variable);
  return variables;
}

int run_at_terminal(const Command& command) {
  const fs::path program = find_program(command.arguments.at(0));
  const std::vector<char*> arguments = pointers_to(command.arguments);
  const Strings variables = command.environment.value_or(own_environment());
  const std::vector<char*> environment = pointers_to(variables);
  const pid_t child = fork();
  if (child < 0) fail("cannot start {}: {}.", program.string(), std::strerror(errno));
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    personality(ADDR_NO_RANDOMIZE);
    if (command.folder.empty() || chdir(command.folder.c_str()) == 0)
      execve(program.c_str(), arguments.data(), environment.data());
    _exit(127);
  }
  const auto usual = std::signal(SIGINT, SIG_IGN);
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) kill(child, SIGTERM);
  std::signal(SIGINT, usual);
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

void exec_program(const Strings& arguments) {
  execv(arguments.at(0).c_str(), pointers_to(arguments).data());
}

std::string tighter_limit(const Limits& limits) {
  constexpr rlim_t kEnough = 64;  // open files, and processes
  const auto own = [](auto resource) {
    rlimit limit{};
    getrlimit(resource, &limit);
    return limit;
  };
  if (own(RLIMIT_STACK).rlim_max < limits.stack) return "-s";
  if (own(RLIMIT_FSIZE).rlim_cur < limits.file_size) return "-f";
  if (own(RLIMIT_DATA).rlim_cur < RLIM_INFINITY) return "-d";  // a sanitizer reserves terabytes
  if (own(RLIMIT_AS).rlim_cur < RLIM_INFINITY) return "-v";
  if (own(RLIMIT_NOFILE).rlim_cur < kEnough) return "-n";
  if (own(RLIMIT_NPROC).rlim_cur < kEnough) return "-u";
  return own(RLIMIT_CPU).rlim_cur < static_cast<rlim_t>(limits.cpu_seconds) ? "-t" : "";
}

void blame_tighter_limit(const Limits& limits, std::string_view problem) {
  const std::string option = tighter_limit(limits);
  if (option.empty() || contains(problem, "`ulimit ")) return;
  fail(
      "this account's `ulimit {}` is lower than the kit needs. Raise that limit, to `unlimited` if "
      "you can, and try again. What failed: {}",
      option, problem.substr(0, problem.find(". ")));
}

void require_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) >= 0) continue;
    if (stream == STDOUT_FILENO)
      fail("standard output is closed. Send it to a file, or to /dev/null.");
    open("/dev/null", O_RDWR);
  }
}

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int) { interrupted = true; };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaction(signal, &action, nullptr);
  // A file that grows past `ulimit -f`, or a closed pipe, is then a failed write, which names it.
  action.sa_handler = [](int) {};
  for (const int signal : {SIGXFSZ, SIGPIPE}) sigaction(signal, &action, nullptr);
}

void throw_if_interrupted() {
  if (interrupted) throw Interrupted{};
}

void in_parallel(size_t count, unsigned threads, const std::function<void(size_t)>& job) {
  std::atomic<size_t> next = 0;
  std::exception_ptr problem;
  std::once_flag once;
  const auto work = [&] {
    try {
      for (size_t index = next++; index < count; index = next++) {
        throw_if_interrupted();
        job(index);
      }
    } catch (...) {
      next = count;
      std::call_once(once, [&] { problem = std::current_exception(); });
    }
  };
  std::vector<std::thread> workers(std::min<size_t>(threads, count));
  for (std::thread& worker : workers) worker = std::thread(work);
  for (std::thread& worker : workers) worker.join();
  if (problem) std::rethrow_exception(problem);
}

unsigned usable_cores() {
  cpu_set_t cores;
  return !has_one_core && sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void count_on_one_core() {
  has_one_core = true;
}

}  // namespace coursekit
