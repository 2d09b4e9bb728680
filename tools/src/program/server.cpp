#include "program/server.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "base/error.h"
#include "base/wire.h"
#include "injected/confine.h"
#include "program/build.h"
#include "program/toolchain.h"
#include "screen/screen.h"

namespace coursekit {
namespace {

// Every machine gives a program the usual stack, so that a large array has one verdict.
constexpr Limits kProgramLimits{.cpu_seconds = 10, .file_size = kMegabyte, .stack = 8 * kMegabyte};
constexpr int kPatience = 30'000;  // for the server itself, in milliseconds

void require(bool done) {
  if (done) return;
  const std::string problem =
      fmt::format("cannot set up a process for the tests: {}.", std::strerror(errno));
  blame_tighter_limit(kCompilerLimits, problem);
  fail("{}", problem);
}

void require_room_to_start() {
  if (tighter_limit(kProgramLimits) == "-s")
    fail("this account's `ulimit -s` is below the usual 8192. Raise that limit, and try again.");
  if (has(Strings{"-d", "-v"}, tighter_limit({})))
    blame_tighter_limit({}, "the sanitizers cannot start.");
}

// A leak or a plain `delete` is for the rules to find, and fails no call. Core dumps are off
// already, and the filter would not let the sanitizer set that limit again.
// With this red zone, an index up to 32 `int`s outside cannot land in the next array.
Strings server_environment() {
  return {fmt::format("ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:symbolize=0:"
                      "new_delete_type_mismatch=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:"
                      "use_sigaltstack=0:malloc_context_size=0:quarantine_size_mb=16:"
                      "redzone=128:disable_coredump=0:malloc_fill_byte={1}:"
                      "max_malloc_fill_size=65536:max_allocation_size_mb={0}:mmap_limit_mb={0}",
                      kMostMemory / kMegabyte, kUnsetByte),
          "UBSAN_OPTIONS=symbolize=0:print_summary=0",
          "LD_BIND_NOW=1"};  // once in the server, and not again in each call
}

[[noreturn]] void fail_unfiltered(const std::string& reason) {
  fail(
      "this machine refuses the seccomp filter that confines each call ({}), so nothing was run. "
      "The usual cause is emulation, as in an amd64 container on a Mac with Apple silicon: use an "
      "arm64 one there. On Windows, use WSL 2 and not WSL 1.",
      reason);
}

void put_request(const Request& request, Journal& journal) {
  const std::string bytes = to_wire(request);
  if (bytes.size() > journal.request.size())
    fail("a test's arguments and typed values are over {} KB.", journal.request.size() / 1024);
  journal.request_size = bytes.copy(journal.request.data(), bytes.size());
}

// A file that was written is compared as if it were shown below the screen, under a heading that
// the program cannot print for itself.
void show_written_files(std::vector<Event>& events) {
  bool at_line_start = true;
  for (Event& event : events) {
    if (event.what == EventKind::kOutput) event.text = without_file_headings(event.text);
    if (event.what == EventKind::kWroteFile) {
      const size_t end = std::min(event.text.find('\n'), event.text.size());
      event.text.replace(0, end,
                         (at_line_start ? "" : "\n") + file_heading(event.text.substr(0, end)));
      event.what = EventKind::kOutput;
    }
    if (event.what == EventKind::kOutput) at_line_start = event.text.ends_with('\n');
    if (event.what == EventKind::kRead) at_line_start = true;
  }
}

Reply read_journal(const Journal& journal) {
  Reply reply;
  reply.ending = journal.ending;
  reply.crash = journal.crash;
  reply.name.assign(journal.name.data(), strnlen(journal.name.data(), journal.name.size()));
  reply.said.assign(journal.said.data(), strnlen(journal.said.data(), journal.said.size()));
  const size_t depth = std::min(size_t{journal.depth}, journal.stack.size());
  for (size_t at = 0; at < depth; ++at)
    reply.stack.push_back(reinterpret_cast<uintptr_t>(journal.stack[at]));
  std::string_view rest(journal.text.data(), journal.text.size());
  const size_t count = std::min(size_t{journal.note_count}, journal.notes.size());
  for (size_t at = 0; at < count; ++at) {
    const Note note = journal.notes[at];
    const std::string_view text = rest.substr(0, note.size);
    rest.remove_prefix(text.size());
    reply.events.push_back({note.what, note.number, note.format, std::string(text), note.site});
  }
  show_written_files(reply.events);
  return reply;
}

void add_sanitizer_report(const std::string& report, Reply& reply) {
  const bool unexplained = reply.ending == Ending::kExited || reply.ending == Ending::kSignal;
  if (unexplained && contains(report, "runtime error: ")) {
    reply.ending = Ending::kUndefined;
    reply.said = report.substr(0, report.find('\n'));
  } else if ((unexplained || reply.ending == Ending::kLooped) &&
             contains(report, "mmap_limit_mb")) {
    // The sanitizer ended it, even if its time ran out while its memory was being taken back.
    reply.ending = Ending::kOutOfMemory;
  }
}

}  // namespace

Server::Server(const Workspace& workspace) : errors_(memfd_create("errors", MFD_CLOEXEC)) {
  require_room_to_start();
  std::array<int, 2> ends{};
  require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0);
  channel_.reset(ends[0]);
  const Descriptor far_end(ends[1]);
  require(fcntl(errors_.get(), F_SETFL, O_APPEND) == 0);

  // Sealed, since a file that shrank under the mapping would crash the judge.
  const Descriptor shared(memfd_create("journal", MFD_CLOEXEC | MFD_ALLOW_SEALING));
  require(ftruncate(shared.get(), sizeof(Journal)) == 0 &&
          fcntl(shared.get(), F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW) == 0);
  void* memory =
      mmap(nullptr, sizeof(Journal), PROT_READ | PROT_WRITE, MAP_SHARED, shared.get(), 0);
  require(memory != MAP_FAILED);
  journal_.reset(static_cast<Journal*>(memory),
                 [](Journal* mapped) { munmap(mapped, sizeof(Journal)); });

  const Command command{
      .arguments = {toolchain().confine, kNoRealFiles, workspace.folder() / kProgramFile},
      .environment = server_environment(),
      .limits = kProgramLimits};
  process_.emplace(workspace.confine(command, {toolchain().confine, toolchain().runtime}, false),
                   far_end.get(), shared.get(), errors_.get());
}

Reply play_live(const Workspace& workspace, const Request& request, bool real_files) {
  require_room_to_start();
  blame_tighter_limit({.file_size = sizeof(Journal)}, "the run's journal cannot be written.");
  const fs::path& folder = workspace.folder();
  const auto journal = std::make_unique<Journal>();
  put_request(request, *journal);
  write_file(folder / kLiveJournal,
             {reinterpret_cast<const char*>(journal.get()), sizeof(Journal)});
  write_file(folder / kLiveErrors, "");
  Strings environment = server_environment();
  environment.push_back(fmt::format("{}={}", kLiveVariable, folder.string()));
  const int status = run_at_terminal(
      {{toolchain().confine, real_files ? kRealFiles : kNoRealFiles, folder / kProgramFile},
       {},
       environment});
  if (status == 128 + SIGINT || status == 128 + SIGTERM) throw Interrupted{};
  const std::string errors = trim(read_file(folder / kLiveErrors).substr(0, 400));
  if (status == kUnfilteredStatus && !errors.empty()) fail_unfiltered(errors);
  read_file(folder / kLiveJournal).copy(reinterpret_cast<char*>(journal.get()), sizeof(Journal));
  Reply reply = read_journal(*journal);
  add_sanitizer_report(errors, reply);
  return reply;
}

bool Server::answers(int milliseconds) {
  char answer = 0;
  if (!wait_readable({channel_.get()}, Clock::now() + std::chrono::milliseconds(milliseconds)) ||
      recv(channel_.get(), &answer, 1, 0) != 1)
    return false;
  if (answer == kUnfiltered) fail_unfiltered(read_start(errors_));
  return true;
}

std::optional<Reply> Server::call(const Request& request, CallLimits limits) {
  if (calls_++ == 0 && !answers(kPatience)) {
    fail(
        "the compiled program did not start. If {} forbids running programs, set TMPDIR to a "
        "folder that allows it. {}",
        temporary_folder().string(), read_start(errors_));
  }
  Journal& journal = *journal_;
  put_request(request, journal);
  journal.shared = limits.shared ? 1 : 0;
  journal.ending = Ending::kExited;
  journal.note_count = journal.text_size = journal.output_size = journal.depth = 0;
  journal.crash = {};
  journal.name.fill('\0');
  journal.said.fill('\0');
  require(ftruncate(errors_.get(), 0) == 0);
  send(channel_.get(), &limits, sizeof limits, MSG_NOSIGNAL);
  if (!answers(limits.wall_milliseconds + kPatience)) return std::nullopt;
  Reply reply = read_journal(journal);
  add_sanitizer_report(read_start(errors_), reply);
  return reply;
}

}  // namespace coursekit
