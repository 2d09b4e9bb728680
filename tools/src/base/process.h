// Child processes, from argument vectors and never through a shell.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "base/files.h"
#include "base/text.h"

namespace coursekit {

// Zero means no limit.
struct Limits {
  int cpu_seconds = 0;
  int wall_seconds = 0;
  size_t memory = 0;  // not for a sanitized program, which reserves terabytes
  size_t file_size = 0;
  size_t output = 64 * kMegabyte;  // of each stream; what comes after is dropped
  size_t stack = 0;
  int processes = 0;  // of the user that it runs as
};

struct Command {
  Strings arguments;
  fs::path folder{};                     // empty: ours
  std::optional<Strings> environment{};  // none: ours
  Limits limits{};
};

struct Finished {
  int status = 0;  // the exit status, or 128 + the signal, as a shell gives it
  bool timed_out = false;
  std::string out;
  std::string err;
};

using Clock = std::chrono::steady_clock;

// A running child in a process group of its own. The whole group dies when this goes, and the
// child dies with the thread that started it.
class Process {
 public:
  // `in`, `out` and `err` become the child's standard streams. A traced child stops at its start.
  Process(const Command& command, int in, int out, int err, bool traced = false);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  // Waits for the end, and gives it as Finished::status does.
  int wait();

 private:
  pid_t id_;
};

// The `ulimit` option of a limit that holds us below these, such as "-f"; or nothing.
std::string tighter_limit(const Limits& limits);
// A low `ulimit` makes steps fail with errors that do not mention it. If there is one, this throws
// an Error that has the first sentence of `problem` and names the limit. Otherwise it returns.
void blame_tighter_limit(const Limits& limits, std::string_view problem);

// A command that has begun. Its input does not end until end_input() or finish().
class Running {
 public:
  explicit Running(const Command& command);
  void end_input() { in_.writer.reset(); }
  Finished finish();
  // The same with no exit status, as soon as it has closed its output.
  Finished all_output();
  // Sends an empty line, and gives the output up to a zero byte. If the command ends instead, this
  // is as finish(). The limit of wall time is for each answer.
  Finished ask();

 private:
  struct Pipe {
    Pipe();
    // Moves what is waiting to `text`, and closes the pipe at its end.
    void drain(std::string& text, size_t limit);
    Descriptor reader;
    Descriptor writer;
  };

  Finished collect(bool until_answer);

  Limits limits_;
  Pipe in_;  // both ends stay open, so that writing to a dead child raises no signal
  Pipe out_;
  Pipe err_;
  Process child_;
};

// Runs a command to its end, with no input.
inline Finished run(const Command& command) {
  return Running(command).finish();
}

// Runs a command at our own terminal, and gives its status. Ctrl-C is for it alone meanwhile.
int run_at_terminal(const Command& command);

// Puts the program in place of this one. It returns only if that fails.
void exec_program(const Strings& arguments);

// Waits until one of the files can be read. False if the deadline came first.
bool wait_readable(const std::vector<int>& files, Clock::time_point deadline);

// The full path of a program on PATH, or an empty one.
fs::path find_program(const std::string& name);

// "NAME=value" for each variable. Where a name comes twice in a list, the first counts.
Strings own_environment();

// A closed standard stream would be given to the next file that is opened. So /dev/null takes the
// place of the input and of the errors, and a closed output is an Error.
void require_standard_streams();

// From now on Ctrl-C, SIGTERM and SIGHUP make every wait throw Interrupted.
void catch_interrupts();
void throw_if_interrupted();

// Calls job(0) ... job(count - 1) on that many threads. The first exception stops the rest.
void in_parallel(size_t count, unsigned threads, const std::function<void(size_t)>& job);
unsigned usable_cores();
// From now on that is 1. It is for a process whose fellows keep the other cores busy.
void count_on_one_core();

}  // namespace coursekit
